backup_title = نسخة احتياطية
backup_heading = حفظ نسخة
backup_help = جولاتك محفوظة في هذا المتصفح فقط، وقد يمسح المتصفح بيانات موقع لا يستخدم. يضم ملف واحد كل المذكور أدناه، مع جولات الرجل المشنوق غير المكتملة لكل لاعب. ولا يضم نقاط «لاعبان»، ولا جولات «الكرات» و«الحاسوب يخمن»، ولا المسودات.
backup_download = تنزيل نسخة احتياطية
backup_file_name = نسخة-الرجل-المشنوق-{ $date }
backup_offered = طلبنا من متصفحك تنزيل { $file }.
backup_keep_safe = إن وصل الملف فاحفظه في مكان آمن.
backup_leaves_out = لا تضم النسخة الاحتياطية ما هو تالف أو من إصدار أحدث في: { $keys }.
backup_too_large = نسخة هذا كله ستتجاوز { $megabytes } ميغابايت، ولن يمكن استعادتها. صدر بعض القوائم واحذفها أولا.
damaged_heading = بيانات تالفة
damaged_help = تعذرت قراءة بعض البيانات المحفوظة. تحتفظ اللعبة بنصها لأنه قد يفيدك، لكنه يشغل مساحة.
backup_download_damaged = تنزيل البيانات التالفة
damaged_delete = حذف البيانات التالفة
damaged_question = هل نحذف البيانات التالفة؟
damaged_detail = لا يمكن التراجع عن هذا، فنزلها أولا. سيبقى كل ما تستطيع اللعبة قراءته.
damaged_yes = نعم، احذفها
damaged_deleted = تم حذف البيانات التالفة.
backup_players =
    { $count ->
        [zero] { $count } لاعب
        [one] لاعب واحد
        [two] لاعبان
        [few] { $count } لاعبين
        [many] { $count } لاعبا
       *[other] { $count } لاعب
    }
backup_games =
    { $count ->
        [zero] { $count } جولة
        [one] جولة واحدة
        [two] جولتان
        [few] { $count } جولات
        [many] { $count } جولة
       *[other] { $count } جولة
    }
backup_own_words =
    { $count ->
        [zero] { $count } كلمة من كلماتك
        [one] كلمة واحدة من كلماتك
        [two] كلمتان من كلماتك
        [few] { $count } كلمات من كلماتك
        [many] { $count } كلمة من كلماتك
       *[other] { $count } كلمة من كلماتك
    }
backup_lists =
    { $count ->
        [zero] { $count } قائمة
        [one] قائمة واحدة
        [two] قائمتان
        [few] { $count } قوائم
        [many] { $count } قائمة
       *[other] { $count } قائمة
    }
backup_boards =
    { $count ->
        [zero] { $count } لوح
        [one] لوح واحد
        [two] لوحان
        [few] { $count } ألواح
        [many] { $count } لوحا
       *[other] { $count } لوح
    }
backup_results =
    { $count ->
        [zero] { $count } نتيجة واجب
        [one] نتيجة واجب واحدة
        [two] نتيجتا واجب
        [few] { $count } نتائج واجبات
        [many] { $count } نتيجة واجب
       *[other] { $count } نتيجة واجب
    }
backup_progress = المجموعات والأوسمة
backup_cards =
    { $count ->
        [zero] { $count } كلمة في «التعلم»
        [one] كلمة واحدة في «التعلم»
        [two] كلمتان في «التعلم»
        [few] { $count } كلمات في «التعلم»
        [many] { $count } كلمة في «التعلم»
       *[other] { $count } كلمة في «التعلم»
    }
backup_journeys = الرحلات
restore_heading = استعادة نسخة
restore_help = نعرض عليك محتوى النسخة أولا، ثم ندمجه بما هنا. الجولات الجارية هنا تبقى كما هي.
restore_open = فتح نسخة احتياطية
restore_preview = نسخة بتاريخ { $date }
restore_player =
    { $name }{"\u200F"}: { $games ->
        [0] لا جولات بعد
        [one] جولة واحدة، النقاط { $score }
        [two] جولتان، النقاط { $score }
        [few] { $games } جولات، النقاط { $score }
        [many] { $games } جولة، النقاط { $score }
       *[other] { $games } جولة، النقاط { $score }
    }
restore_who = من { $name } على هذا الجهاز؟
restore_as_new = شخص جديد
restore_as_player = الشخص نفسه: { $name }
restore_merges = دمج مع { $name } على هذا الجهاز
restore_merges_and_names = دمج مع { $ours } على هذا الجهاز، ويصبح الاسم { $name }
restore_joins = إضافة لاعب جديد
restore_joins_renamed = إضافة لاعب جديد باسم { $name }
restore_merge_is_final = لا يمكن فصل اللاعبين بعد دمجهم.
restore_renames = محتوى «{ $old }» يختلف عما هنا، وسيضاف باسم «{ $new }».
restore_renames_more =
    وسيضاف رقم أيضا إلى { $count ->
        [zero] { $count } اسم
        [one] اسم واحد
        [two] اسمين
        [few] { $count } أسماء
        [many] { $count } اسما
       *[other] { $count } اسم
    } من أسماء القوائم والألواح.
restore_take_settings = استخدام إعدادات النسخة
restore_takes_settings = ستحل محل الإعدادات الحالية.
restore_keeps_settings = تبقى الإعدادات الحالية كما هي.
restore_confirm = استعادة
restore_done = تمت استعادة النسخة الاحتياطية.
restore_unchanged = لم يتغير شيء.
restore_nothing_new = كل ما في هذه النسخة من جولات وكلمات وقوائم وألواح موجود هنا.
restore_unreadable = تعذر فتح هذا الملف.
restore_too_large = هذا الملف أكبر من أن يكون نسخة احتياطية: حجمه يتجاوز { $megabytes } ميغابايت.
restore_foreign = هذا الملف ليس نسخة احتياطية من لعبة الرجل المشنوق.
restore_newer_file = هذه النسخة من إصدار أحدث للعبة الرجل المشنوق. أعد التحميل للتحديث، ثم حاول مجددا.
restore_damaged = هذه النسخة تالفة: إما ناقصة وإما معدلة.
restore_newer_here = بعض بيانات هذا الجهاز من إصدار أحدث للعبة الرجل المشنوق. أعد التحميل للتحديث، ثم حاول مجددا.
restore_too_many_players = سيزيد عدد اللاعبين على { $most }. أزل بعضهم أولا.
restore_no_room = مساحة التخزين في هذا المتصفح لا تكفي لهذه النسخة.
erase_heading = بداية جديدة
erase_help = يمسح من هذا المتصفح كل اللاعبين والسجلات والمجموعات والأوسمة والكلمات والقوائم ونتائج الواجبات والألواح والإعدادات.
erase_everything = مسح كل شيء
erase_question = هل نمسح كل شيء؟
erase_detail = لا يمكن التراجع عن هذا إلا بنسخة احتياطية.
erase_yes = نعم، امسح كل شيء
erase_done = تم مسح كل شيء.
