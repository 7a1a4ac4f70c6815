stats_own_record = سجلك
stats_record_of = سجل { $name }
stats_empty = لا جولات بعد. أكمل جولة، وستظهر هنا نقاطك وسلاسلك ورسومك البيانية.
stats_restore = استعادة نسخة احتياطية
stats_score = النقاط
stats_games = الجولات
stats_won = مرات الفوز
stats_streak = السلسلة الحالية
stats_best_streak = أفضل سلسلة
stats_misses_per_game = الأخطاء لكل جولة
stats_win_rate = نسبة الفوز
stats_result = النتيجة
stats_level = المستوى
stats_category = الفئة
stats_latest =
    { $games ->
        [zero] آخر { $games } جولة
        [one] آخر جولة
        [two] آخر جولتين
        [few] آخر { $games } جولات
        [many] آخر { $games } جولة
       *[other] آخر { $games } جولة
    }: فزت في { $wins }
stats_latest_spoken = من الأقدم إلى الأحدث: { $results }
stats_latest_won = فوز
stats_latest_lost = خسارة
stats_by_misses = الجولات حسب الأخطاء
stats_row_misses =
    { $count ->
        [0] بلا أخطاء
        [one] خطأ واحد
        [two] خطآن
        [few] { $count } أخطاء
        [many] { $count } خطأ
       *[other] { $count } خطأ
    }
stats_row_lost = خسارة
stats_by_level = الفوز حسب المستوى
stats_by_category = الفوز حسب الفئة
stats_wins_of_games = { $wins } من { $games }
stats_lost_words = كلمات فاتتك
stats_lost_none = لا شيء. الكلمة التي تفوتك تنتظر هنا حتى الفوز بها.
stats_lost_help = من جولاتك الأخيرة. إذا فزت بكلمة في التدريب خرجت من القائمة.
stats_lost_more = المزيد ({ $count })
stats_practise = التدرب على هذه الكلمات
stats_practise_language = التدرب على هذه الكلمات ({ $language })
