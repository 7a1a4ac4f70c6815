review_back = العودة إلى الجولة
review_list_separator = { "، " }
review_no_game = أكمل جولة، وسيظهر تحليلها هنا.
review_left_pack = لا أستطيع الحكم على هذه الجولة، لأن كلمتها لم تعد في قائمتنا.
review_not_our_word = لا أستطيع الحكم على هذه الجولة: في قاموسي كلمات إنجليزية مفردة فقط، فلا أعرف ما الكلمات الأخرى الممكنة.
review_sharp_lucky = اخترت حروفك بذكاء، وحالفك الحظ أيضا.
review_sharp_even = اخترت حروفك بذكاء، وكان حظك عاديا.
review_sharp_unlucky = اخترت حروفك بذكاء، لكن الحظ لم يحالفك.
review_sharp_evil = اخترت حروفك بذكاء، وهذا الخصم لا يترك شيئا للحظ.
review_fair_lucky = اخترت حروفا لا بأس بها، وساعدك الحظ.
review_fair_even = اخترت حروفا لا بأس بها، وكان حظك عاديا.
review_fair_unlucky = اخترت حروفا لا بأس بها، لكن الحظ لم يحالفك.
review_fair_evil = اخترت حروفا لا بأس بها، وهذا الخصم لا يترك شيئا للحظ.
review_wild_lucky = غامرت في اختيار الحروف، وحالفك الحظ.
review_wild_even = غامرت في اختيار الحروف، وكان حظك عاديا.
review_wild_unlucky = غامرت في اختيار الحروف، ولم يحالفك الحظ.
review_wild_evil = غامرت في اختيار الحروف، وهذا الخصم لا يترك شيئا للحظ.
review_other_language = أستطيع عد الكلمات المطابقة، لكن معرفتي باللغة { $language } لا تكفي للحكم على المهارة أو الحظ.
review_had_clue = كان معك الوصف وأنا لا أفهم الأوصاف، فلا أستطيع تمييز المهارة من الحظ.
review_no_letters = لم تخمن أي حرف، فلا شيء أحكم عليه.
review_skill = المهارة
review_skill_sharp = ذكاء
review_skill_fair = لا بأس بها
review_skill_wild = مغامرة
review_luck = الحظ
review_luck_lucky = سعيد
review_luck_even = عادي
review_luck_unlucky = سيئ
review_chart_title = الكلمات التي بقيت مطابقة
review_chart_label = الكلمات المطابقة في البداية وبعد كل خطوة: { $counts }
review_counted_category =
    الأعداد من قائمتنا: كلماتها المكونة من { $letters ->
        [zero] { $letters } حرف
        [one] حرف واحد
        [two] حرفين
        [few] { $letters } أحرف
        [many] { $letters } حرفا
       *[other] { $letters } حرف
    } في فئة «{ $category }».
review_counted_host =
    الأعداد للكلمات المكونة من { $letters ->
        [zero] { $letters } حرف
        [one] حرف واحد
        [two] حرفين
        [few] { $letters } أحرف
        [many] { $letters } حرفا
       *[other] { $letters } حرف
    } التي كانت متاحة للخصم.
review_counted_classic =
    الأعداد من القائمة الكلاسيكية: كلماتها المكونة من { $letters ->
        [zero] { $letters } حرف
        [one] حرف واحد
        [two] حرفين
        [few] { $letters } أحرف
        [many] { $letters } حرفا
       *[other] { $letters } حرف
    }.
review_counted_dictionary =
    هذه الكلمة لم تأت من فئاتنا، فالأعداد من قاموسي الإنجليزي: كلماته المكونة من { $letters ->
        [zero] { $letters } حرف
        [one] حرف واحد
        [two] حرفين
        [few] { $letters } أحرف
        [many] { $letters } حرفا
       *[other] { $letters } حرف
    }، مع إضافة هذه الكلمة إن لم تكن فيه.
review_rivals_title = أنت والحاسوب
review_you = أنت
review_computer = الحاسوب
review_computer_by_heart =
    { $basis ->
        [host] الحاسوب وهو يحفظ كلمات الخصم
        [classic] الحاسوب وهو يحفظ القائمة الكلاسيكية
        [dictionary] الحاسوب وهو يحفظ القاموس وهذه الكلمة
       *[category] الحاسوب وهو يحفظ قائمتنا
    }
review_won =
    { $misses ->
        [0] فوز بلا أخطاء
        [one] فوز، خطأ واحد
        [two] فوز، خطآن
        [few] فوز، { $misses } أخطاء
        [many] فوز، { $misses } خطأ
       *[other] فوز، { $misses } خطأ
    }
review_lost =
    { $misses ->
        [0] خسارة بلا أخطاء
        [one] خسارة، خطأ واحد
        [two] خسارة، خطآن
        [few] خسارة، { $misses } أخطاء
        [many] خسارة، { $misses } خطأ
       *[other] خسارة، { $misses } خطأ
    }
review_dodged = هرب الخصم إلى كلمة أخرى: { $word }.
review_move_separator = { ". " }
review_hit = الحرف «{ $letter }» صحيح
review_miss = الحرف «{ $letter }» خطأ
review_right_word = كلمة «{ $word }» صحيحة
review_wrong_word = كلمة «{ $word }» خاطئة
review_revealed = كشف التلميح «{ $letter }»
review_took_clue = أخذت الوصف
review_gave_up = استسلمت
review_moves_title = خطوة بخطوة
review_chances_note =
    { $basis ->
        [dictionary] كل احتمال محسوب من الحروف التي ظهرت لك ومن الإنجليزية المعتادة. ولا يدخل فيه ما عرفته عن القائمة أو عمن اختار الكلمة.
       *[category] لا أحد يحفظ قائمتنا، فكل احتمال محسوب من الحروف التي ظهرت لك ومن الكلمات الإنجليزية المعتادة بكل أنواعها، لا من كلماتنا وحدها.
    }
review_grade_best = الأفضل
review_grade_good = جيد
review_grade_risky = مغامرة
review_grade_long_shot = احتمال بعيد
review_grade_after_clue = مع الوصف
review_chance_best = كان احتماله { $chance }، وهو أفضل احتمال.
review_chance = كان احتماله { $chance }. الأفضل كان «{ $best }» باحتمال { $best_chance }.
review_fitted_all =
    طابقت { $count ->
        [zero] { $count } كلمة
        [one] كلمة واحدة
        [two] كلمتان
        [few] { $count } كلمات
        [many] { $count } كلمة
       *[other] { $count } كلمة
    } { $basis ->
        [host] من كلمات الخصم
        [classic] من القائمة الكلاسيكية
        [dictionary] من القاموس
       *[category] من قائمتنا
    }: { $words }
review_fitted_some =
    طابقت { $count ->
        [zero] { $count } كلمة
        [one] كلمة واحدة
        [two] كلمتان
        [few] { $count } كلمات
        [many] { $count } كلمة
       *[other] { $count } كلمة
    } { $basis ->
        [host] من كلمات الخصم
        [classic] من القائمة الكلاسيكية
        [dictionary] من القاموس
       *[category] من قائمتنا
    }، مثل { $words }
