details_failed = تعذر تحميل الباقي.
review = التحليل
challenge = تحدي صديق
new_scenes = مشاهد جديدة
new_scenes_chosen = مع كل كلمة الآن مشهد جديد. يمكنك تغيير ذلك من «جولة جديدة».
result_new_badges =
    { $count ->
        [1] وسام: { $name }
        [zero] { $count } وسام جديد
        [two] وسامان جديدان
        [few] { $count } أوسمة جديدة
        [many] { $count } وساما جديدا
       *[other] { $count } وسام جديد
    }
result_plus = +{ $points }
result_minus = −{ $points }
result_equals = = { $points }
result_share = { $found } من { $letters }
result_level =
    { $level ->
        [easy] كلمة سهلة
        [medium] كلمة متوسطة
       *[hard] كلمة صعبة
    }
result_evil_host = الخصم الماكر
result_spare_misses = أخطاء متبقية
result_hints =
    { $count ->
        [zero] تلميحات
        [one] تلميح
        [two] تلميحان
        [few] تلميحات
        [many] تلميحات
       *[other] تلميحات
    }
result_points =
    { $points ->
        [zero] نقطة
        [one] نقطة
        [two] نقطة
        [few] نقاط
        [many] نقطة
       *[other] نقطة
    }
result_misses =
    { $count ->
        [zero] خطأ
        [one] خطأ
        [two] خطأ
        [few] أخطاء
        [many] خطأ
       *[other] خطأ
    }
result_letters_found = حروف مكشوفة
result_streak = السلسلة
result_daily_streak = سلسلة الأيام
result_best_streak = أفضل سلسلة
result_streak_to_beat = سلسلتك القياسية
result_slip_place = بدل الحرف { $place }
