learn_title = التعلم
learn_course = كلمات للتعلم
learn_clues = لغة الوصف
learn_missed_course = { $language }، كلمات فاتتك
learn_loading = جار تحميل الكلمات…
learn_failed = تعذر تحميل الكلمات.
learn_today = اليوم: { $words }
learn_to_review =
    { $count ->
        [zero] { $count } كلمة للمراجعة
        [one] كلمة واحدة للمراجعة
        [two] كلمتان للمراجعة
        [few] { $count } كلمات للمراجعة
        [many] { $count } كلمة للمراجعة
       *[other] { $count } كلمة للمراجعة
    }
learn_new_words =
    { $count ->
        [zero] { $count } كلمة جديدة
        [one] كلمة جديدة
        [two] كلمتان جديدتان
        [few] { $count } كلمات جديدة
        [many] { $count } كلمة جديدة
       *[other] { $count } كلمة جديدة
    }
learn_to_repeat =
    { $count ->
        [zero] { $count } كلمة للإعادة
        [one] كلمة واحدة للإعادة
        [two] كلمتان للإعادة
        [few] { $count } كلمات للإعادة
        [many] { $count } كلمة للإعادة
       *[other] { $count } كلمة للإعادة
    }
learn_reviewed =
    { $count ->
        [zero] { $count } مراجعة
        [one] مراجعة واحدة
        [two] مراجعتان
        [few] { $count } مراجعات
        [many] { $count } مراجعة
       *[other] { $count } مراجعة
    }
learn_minutes =
    { $count ->
        [zero] نحو { $count } دقيقة.
        [one] نحو دقيقة واحدة.
        [two] نحو دقيقتين.
        [few] نحو { $count } دقائق.
        [many] نحو { $count } دقيقة.
       *[other] نحو { $count } دقيقة.
    }
learn_waiting =
    ويمكن تأجيل { $count ->
        [zero] { $count } كلمة
        [one] كلمة واحدة
        [two] كلمتين
        [few] { $count } كلمات
        [many] { $count } كلمة
       *[other] { $count } كلمة
    } إلى الأيام القادمة.
learn_start = بدء التعلم
learn_done = انتهيت لهذا اليوم!
learn_done_detail = ما أنجزته: { $words }.
learn_nothing_due = لا مراجعة اليوم
learn_tomorrow =
    { $count ->
        [0] لن تعود أي كلمة غدا.
        [one] تعود غدا كلمة واحدة.
        [two] تعود غدا كلمتان.
        [few] تعود غدا { $count } كلمات.
        [many] تعود غدا { $count } كلمة.
       *[other] تعود غدا { $count } كلمة.
    }
learn_more = تعلم المزيد
learn_review_more = مراجعة المزيد
learn_also_due = للمراجعة أيضا:
learn_other_course = { $name }{"\u200F"}: { $count }
learn_see_progress = عرض تقدمك
learn_progress = تقدمك
learn_new = جديدة
learn_learning = قيد التعلم
learn_known = متقنة
learn_week = مراجعات الأسبوع القادم
learn_week_today = اليوم
learn_words = كلماتك ({ $count })
learn_more_words = عرض المزيد
learn_word_state =
    { $days ->
        [0] { $stage }، موعدها الآن
        [1] { $stage }، موعدها غدا
        [two] { $stage }، موعدها بعد يومين
        [few] { $stage }، موعدها بعد { $days } أيام
        [many] { $stage }، موعدها بعد { $days } يوما
       *[other] { $stage }، موعدها بعد { $days } يوم
    }
learn_remove = إزالة
learn_remove_word = إزالة { $word }
learn_remove_question = هل نزيل «{ $word }»؟
learn_remove_detail = لن تعود للمراجعة.
learn_remove_yes = نعم، أزلها
learn_how = كيف نتعلم
learn_how_new = نشاهد كل كلمة جديدة، ثم نخمنها من معناها.
learn_how_back = تعود الكلمة في اليوم التالي. وكلما تذكرتها غابت مدة أطول. الأخطاء والتلميحات تعيدها أسرع.
learn_how_known = بعد إتقان الكلمة، نكتبها من أول حرف، بهمزاتها وعلاماتها.
learn_how_missed = إذا فاتتك كلمة في أي جولة، فاضغط «تعلم هذه الكلمة» لإضافتها هنا.
learn_new_word = كلمة جديدة
learn_look_again = انظر أولا
learn_games_left =
    { $count ->
        [0] آخر كلمة
       *[other] الباقي { $count }
    }
learn_opening = معناها «{ $meaning }».
learn_give_up_detail = ستظهر الكلمة، وستعود إليك قريبا.
learn_back_today = ستعود مرة أخرى اليوم.
learn_back_in =
    { $days ->
        [0] موعدها اليوم مجددا.
        [1] ستعود غدا.
        [two] ستعود بعد يومين.
        [few] ستعود بعد { $days } أيام.
        [many] ستعود بعد { $days } يوما.
       *[other] ستعود بعد { $days } يوم.
    }
learn_add =
    تعلم { $count ->
        [zero] هذه الكلمات
        [one] هذه الكلمة
        [two] هاتين الكلمتين
        [few] هذه الكلمات
        [many] هذه الكلمات
       *[other] هذه الكلمات
    }
learn_add_done = في «التعلم»
learn_added =
    { $count ->
        [zero] هذه الكلمات
        [one] هذه الكلمة
        [two] هاتان الكلمتان
        [few] هذه الكلمات
        [many] هذه الكلمات
       *[other] هذه الكلمات
    } في قسم «التعلم» في الرئيسية.
