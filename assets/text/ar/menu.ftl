menu_misses_left =
    { $count ->
        [0] نفدت الفرص
        [one] بقي خطأ واحد
        [two] بقي خطآن
        [few] بقي { $count } أخطاء
        [many] بقي { $count } خطأ
       *[other] بقي { $count } خطأ
    }
menu_game_over =
    { $outcome ->
        [won] عرفت آخر كلمة. نلعب أخرى؟
       *[lost] فاتتك آخر كلمة. نلعب أخرى؟
    }
menu_daily_waiting = كلمة اليوم تنتظرك
menu_daily_begun = أكمل كلمة اليوم
menu_daily_won = عرفت كلمة اليوم!
menu_daily_lost = انتهيت لهذا اليوم
menu_daily_streak =
    { $count ->
        [zero] سلسلة { $count } يوم
        [one] سلسلة يوم واحد
        [two] سلسلة يومين
        [few] سلسلة { $count } أيام
        [many] سلسلة { $count } يوما
       *[other] سلسلة { $count } يوم
    }
menu_journey_place = نتابع: الكلمة { $number } من { $total }
menu_journey_lives =
    { $count ->
        [zero] { $count } قلب
        [one] قلب واحد
        [two] قلبان
        [few] { $count } قلوب
        [many] { $count } قلبا
       *[other] { $count } قلب
    }
menu_journey_best =
    الأفضل: { $words } من { $total ->
        [zero] { $total } كلمة
        [one] كلمة واحدة
        [two] كلمتين
        [few] { $total } كلمات
        [many] { $total } كلمة
       *[other] { $total } كلمة
    }
menu_journey_won =
    الأفضل: فوز مع { $lives ->
        [zero] { $lives } قلب
        [one] قلب واحد
        [two] قلبين
        [few] { $lives } قلوب
        [many] { $lives } قلبا
       *[other] { $lives } قلب
    }
menu_learn_done = لا مراجعات تنتظرك
menu_list_count =
    { $count ->
        [zero] لديك { $count } قائمة
        [one] لديك قائمة واحدة
        [two] لديك قائمتان
        [few] لديك { $count } قوائم
        [many] لديك { $count } قائمة
       *[other] لديك { $count } قائمة
    }
menu_list_place = { $number } من { $total }
menu_continue = متابعة
menu_continue_list = متابعة { $name }
more_title = المزيد
more_games = طرق أخرى للعب
more_yours = على ذوقك
more_duel = لاعبان
more_duel_line = تبادل الأدوار مع صديق في إخفاء كلمة وتخمينها.
more_solver = الحاسوب يخمن
more_solver_line = فكر في كلمة. هل يعرفها الحاسوب؟
more_dots = الكرات
more_dots_line = أسقط الكرات بين المسامير وانظر أين تستقر.
more_stats_line = مرات فوزك وسلاسلك والكلمات التي فاتتك.
more_settings = الإعدادات
more_settings_line = تغيير شكل اللعبة وطريقة عملها.
more_players = اللاعبون
more_players_line = أضف اسمك، أو أعط الدور لغيرك.
more_backup = نسخة احتياطية
more_backup_line = احفظ نسخة من كل شيء، أو انقلها إلى جهاز جديد.
