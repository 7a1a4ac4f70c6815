spelling_show = رؤية الكلمة
spelling_look = انظر إليها جيدا، ثم غطها.
spelling_ready = هيا
spelling_spelled = { $word }: { $letters }
study_words = دراسة الكلمات
study_hear = سماع
study_hear_word = سماع { $word }
words_and_more =
    و{ $count ->
        [zero] { $count } كلمة
        [one] كلمة واحدة
        [two] كلمتان
        [few] { $count } كلمات
        [many] { $count } كلمة
       *[other] { $count } كلمة
    } أيضا.
homework_to_spell =
    الواجب: إملاء { $count ->
        [zero] { $count } كلمة
        [one] كلمة واحدة
        [two] كلمتين
        [few] { $count } كلمات
        [many] { $count } كلمة
       *[other] { $count } كلمة
    }
homework_to_guess =
    الواجب: تخمين { $count ->
        [zero] { $count } كلمة
        [one] كلمة واحدة
        [two] كلمتين
        [few] { $count } كلمات
        [many] { $count } كلمة
       *[other] { $count } كلمة
    }
homework_how_spelling = اكتب كل كلمة من أول حرف. محاولتك الأولى هي التي تحسب. وفي النهاية تظهر لك نتيجة لتسليمها إلى معلمك.
homework_how_guessing = خمن كل كلمة حرفا بعد حرف. وفي النهاية تظهر لك نتيجة لتسليمها إلى معلمك.
homework_your_name = اسمك
homework_name_note = اكتبه كما يكتبه معلمك. لن يظهر إلا في نتيجتك.
homework_start = لنبدأ
homework_no_name = اكتب الاسم أولا.
homework_long_name =
    هذا الاسم طويل جدا. الحد الأقصى { $most ->
        [zero] { $most } حرف
        [one] حرف واحد
        [two] حرفان
        [few] { $most } أحرف
        [many] { $most } حرفا
       *[other] { $most } حرف
    }.
homework_not_you = لست { $name }؟
homework_replaces = على هذا الجهاز واجب { $name }. البدء من جديد يمسحه، فيجب تسليمه أولا.
homework_go_back = العودة إليه
homework_now_send = حان وقت التسليم: أرسل الرابط، أو اعرض رمز QR، أو انقل الرمز القصير إلى دفترك.
homework_result = النتيجة
homework_result_note = فيها الاسم { $name } ومحاولتك الأولى في كل كلمة. لن يرسل شيء إلا إذا أرسلته أنت.
homework_result_line = نتيجة { $name } في «{ $list }» هي { $right } من { $count }
homework_show_teacher = تكبير ليراه معلمك
homework_code = الرمز القصير
homework_code_note = اكتب اسمك بجانبه.
homework_again = البدء من جديد
homework_wrong_name = هل الاسم غير صحيح؟
homework_right_name = الاسم الصحيح
homework_correct = تصحيح
homework_renamed = أصبح الرابط ورمز QR باسم { $name }.
