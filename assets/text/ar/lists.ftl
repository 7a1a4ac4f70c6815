lists_title = قوائم الكلمات
lists_welcome = العب بكلماتك
lists_help = الصق قائمة من مستند أو جدول بيانات. العب بها هنا، أو اجعلها واجبا، أو اطبعها، أو شغلها على جهاز العرض.
lists_new = قائمة جديدة
lists_empty = ستظهر هنا قوائمك المحفوظة. وهي تبقى على هذا الجهاز.
lists_size =
    { $count ->
        [zero] { $count } كلمة
        [one] كلمة واحدة
        [two] كلمتان
        [few] { $count } كلمات
        [many] { $count } كلمة
       *[other] { $count } كلمة
    } · { $language }
lists_play = العب { $name }
lists_continue = متابعة { $name }
lists_deleted = تم حذف «{ $name }».
lists_undo = تراجع
lists_undeleted = عادت القائمة «{ $name }».
lists_challenge_under_way = تحدي صديقك لم يكتمل بعد.
lists_link_under_way = بدأت قائمة «{ $name }» من رابط، ولم تكتمل بعد.
lists_homework_done = نتيجتك في «{ $name }» جاهزة للتسليم.
lists_continue_link = متابعة
lists_search = البحث في الأسماء والكلمات
lists_search_short = بحث
lists_found =
    { $count ->
        [0] لم نجده في أي قائمة.
        [one] وجدناه في قائمة واحدة.
        [two] وجدناه في قائمتين.
        [few] وجدناه في { $count } قوائم.
        [many] وجدناه في { $count } قائمة.
       *[other] وجدناه في { $count } قائمة.
    }
combine_open = دمج
combine_help = حدد قائمتين أو أكثر. ستبقى القوائم كما هي، وتأخذ الجديدة إعدادات أول قائمة حددتها.
combine_action = دمج في قائمة
combine_too_few = حدد قائمتين على الأقل.
combine_joiner = { " + " }
combine_other_language = قائمة «{ $name }» باللغة { $language }، بخلاف «{ $first }». للقائمة أبجدية واحدة.
combine_too_large =
    حجمها معا كبير جدا: الحد الأقصى للقائمة { $most ->
        [zero] { $most } كلمة
        [one] كلمة واحدة
        [two] كلمتان
        [few] { $most } كلمات
        [many] { $most } كلمة
       *[other] { $most } كلمة
    } أو 1 ميغابايت.
list_projector = جهاز العرض
list_print = طباعة
list_results =
    { $count ->
        [0] النتائج
       *[other] النتائج ({ $count })
    }
list_handouts = توزيع القائمة
list_send = إرسال
list_homework = واجب
list_embed = تضمين
list_all_words = عرض الكل ({ $count })
list_duplicate = إنشاء نسخة
list_delete_question = هل نحذف هذه القائمة ونتائجها؟
list_delete_results =
    سنحذف معها { $count ->
        [zero] { $count } نتيجة
        [one] نتيجة واحدة
        [two] نتيجتين
        [few] { $count } نتائج
        [many] { $count } نتيجة
       *[other] { $count } نتيجة
    } للواجب. زر «تراجع» يعيد الكلمات فقط.
list_delete_yes = نعم، احذف الكل
list_word_count =
    { $count ->
        [zero] { $count } كلمة
        [one] كلمة واحدة
        [two] كلمتان
        [few] { $count } كلمات
        [many] { $count } كلمة
       *[other] { $count } كلمة
    }
list_misses_allowed =
    { $count ->
        [zero] { $count } خطأ
        [one] خطأ واحد
        [two] خطآن
        [few] { $count } أخطاء
        [many] { $count } خطأ
       *[other] { $count } خطأ
    }
list_shuffled = ترتيب عشوائي
list_in_order = بالترتيب
list_clues_shown = الأوصاف ظاهرة
list_accents_count = بتمييز العلامات
list_accents_free = بلا تمييز العلامات
list_no_hints = بلا تلميحات
list_always_heard = يمكن سماع الكلمات
list_never_heard = بلا نطق للكلمات
list_progress = أنت عند الكلمة { $number } من { $total }.
list_start_over = من البداية
list_edit = تعديل
list_export = تصدير CSV
list_delete = حذف
sharing_link = الرابط
sharing_copy = نسخ الرابط
sharing_copy_by_hand = انسخ النص المحدد.
sharing_not_secret = الكلمات داخل الرابط، فلا يطلع عليها أي خادم. لا يمكن قراءتها بنظرة، لكنها ليست سرية: كل من معه الرابط يستطيع استخراجها.
sharing_language = لغة الأزرار
sharing_language_own = لغة كل لاعب
sharing_code = رمز QR
sharing_enlarge = تكبير ليراه الجميع
sharing_too_long_for_code = هذه القائمة أطول من أن توضع في رمز QR يقرأ من بعيد. أرسل الرابط أو الملف.
sharing_too_long_for_link = هذه القائمة أطول من أن توضع في رابط أو رمز QR. أرسل الملف: يفتح من «قوائم الكلمات» ثم «قائمة جديدة».
sharing_download = تنزيل الملف
embed_code = رمز التضمين
embed_copy = نسخ الرمز
embed_try = تجربة
embed_note = الصق هذا حيث يقبل موقع مدرستك HTML. تبقى اللعبة على هذه القائمة، ولا تحتاج إلى ملفات تعريف ارتباط أو تخزين. بعد أي تعديل، الصق الرمز الجديد.
embed_too_long = هذه القائمة طويلة على التضمين، لأن كلماتها توضع في العنوان. أنشئ قائمة أقصر.
projector_title = جهاز العرض
projector_teams = الفرق
team_count =
    { $count ->
        [0] بلا فرق
        [one] فريق واحد
        [two] فريقان
        [few] { $count } فرق
        [many] { $count } فريقا
       *[other] { $count } فريق
    }
team_rules =
    لكل فريق تخمين في دوره. كل حرف يكشفه بنقطة، وإكمال الكلمة يضيف { $points ->
        [zero] { $points } نقطة
        [one] نقطة واحدة
        [two] نقطتين
        [few] { $points } نقاط
        [many] { $points } نقطة
       *[other] { $points } نقطة
    }.
team_name_label = اسم الفريق { $number }
team_colour_label = لون الفريق { $number }
team_colour =
    { $colour ->
        [red] الأحمر
        [blue] الأزرق
        [green] الأخضر
        [yellow] الأصفر
        [purple] البنفسجي
        [orange] البرتقالي
       *[other] { $colour }
    }
team_twice = هناك فريقان باسم «{ $name }». اختر لكل فريق اسما مختلفا.
projector_start = بدء الجولة
projector_continue = متابعة الجولة الجارية
challenge_a_friend = تحدي صديق
challenge_help = خبئ كلمة في رابط، فهل يخمنها صديقك؟
challenge_make = إنشاء الرابط
challenge_ready = على من يفتح هذا الرابط أن يخمن { $word }.
challenge_another = كتابة كلمة أخرى
