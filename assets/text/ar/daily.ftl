daily_word = الكلمة اليومية
daily_title = اليومية { $number }
daily_title_in = اليومية { $number } · { $language }
todays_word = كلمة اليوم
calendar = التقويم
daily_loading = جار تحميل الكلمة…
daily_failed = تعذر تحميل الكلمات اليومية.
daily_opening = كلمة اليوم واحدة للجميع. لديك محاولة واحدة.
daily_opening_late = كلمة يوم { $date }. فات يومها، فلن تطيل سلسلتك.
daily_share_line =
    الرجل المشنوق رقم { $number } { $marks } { $outcome ->
        [won] فزت
       *[lost] خسرت
    } { $misses ->
        [0] بلا أخطاء
        [one] مع خطأ واحد
        [two] مع خطأين
        [few] مع { $misses } أخطاء
        [many] مع { $misses } خطأ
       *[other] مع { $misses } خطأ
    } و{ $hints ->
        [0] بلا تلميحات
        [one] مع تلميح واحد
        [two] مع تلميحين
        [few] مع { $hints } تلميحات
        [many] مع { $hints } تلميحا
       *[other] مع { $hints } تلميح
    } { $link }
strip_streak = السلسلة { $days }
strip_next_in = التالية بعد { $countdown }
countdown = { $hours }:{ $minutes }:{ $seconds }
daily_streak = السلسلة اليومية
best_daily_streak = أفضل سلسلة يومية
days_played = أيام اللعب
daily_not_a_date = ليس في هذا العنوان تاريخ صحيح. عنوان اليوم ينتهي هكذا: ‎2026-12-01.
daily_not_started = لم تبدأ الكلمة اليومية بعد: أول كلمة في { $first }. وساعة هذا الجهاز تقول إن اليوم هو { $today }.
daily_future = يوم { $date } لم يأت بعد، فلا يمكن لعب كلمته الآن.
daily_too_early = لا توجد كلمة ليوم { $date }. كانت أول كلمة في { $first }.
daily_already_played =
    { $result ->
        [won] لعبت كلمة { $date } وفزت. الكلمة هي { $word }.
        [won-late] لعبت كلمة { $date } بعد يومها وفزت. الكلمة هي { $word }.
        [lost-late] لعبت كلمة { $date } بعد يومها وخسرت. الكلمة هي { $word }.
       *[lost] لعبت كلمة { $date } وخسرت. الكلمة هي { $word }.
    }
play_free_game = جولة حرة
play_on = مواصلة اللعب
