editor_title = تعديل القائمة
editor_name = الاسم
editor_words = الكلمات
editor_example =
    مدار - مسار حول كوكب
    مذنب - جليد وغبار وذيل
    درب التبانة
editor_help = الصقها كما هي: مرقمة، أو بينها فواصل، أو من جدول بيانات أو Anki أو Quizlet. يأتي الوصف بعد شرطة أو نقطتين أو مسافة جدولة.
editor_unsaved = هذا ما كتبته سابقا، ولم يحفظ بعد.
editor_discard = التخلي عنه
editor_discarded = تم التخلي عما كتبته سابقا.
editor_save = حفظ القائمة
editor_clash_changed = لم تحفظ بعد: تغيرت هذه القائمة في تبويب آخر. هل نحتفظ بالنسختين، أم نضع هذه مكان تلك؟
editor_keep_both = حفظ النسختين
editor_replace = استبدالها
editor_copy_name = { $name } (نسخة)
editor_clash_deleted = لم تحفظ بعد: حذفت هذه القائمة في تبويب آخر.
editor_save_again = إعادتها
editor_save_question = هل نحفظ هذه التغييرات؟
editor_loses_word = كلمة جولتك الحالية لم تعد في القائمة، لذلك ستنتهي الجولة.
editor_save_yes = نعم، احفظ
editor_no_words = لا كلمات بعد.
editor_totals =
    { $words ->
        [zero] { $words } كلمة للحفظ.
        [one] كلمة واحدة للحفظ.
        [two] كلمتان للحفظ.
        [few] { $words } كلمات للحفظ.
        [many] { $words } كلمة للحفظ.
       *[other] { $words } كلمة للحفظ.
    }
editor_totals_left_out =
    { $words ->
        [zero] { $words } كلمة
        [one] كلمة واحدة
        [two] كلمتان
        [few] { $words } كلمات
        [many] { $words } كلمة
       *[other] { $words } كلمة
    } للحفظ، مع استبعاد { $rows ->
        [zero] { $rows } صف
        [one] صف واحد
        [two] صفين
        [few] { $rows } صفوف
        [many] { $rows } صفا
       *[other] { $rows } صف
    }.
editor_to_check =
    { $rows ->
        [zero] { $rows } صف للتدقيق.
        [one] صف واحد للتدقيق.
        [two] صفان للتدقيق.
        [few] { $rows } صفوف للتدقيق.
        [many] { $rows } صفا للتدقيق.
       *[other] { $rows } صف للتدقيق.
    }
editor_title_line = السطر { $line } هو العنوان.
editor_header_line = السطر { $line } هو رأس الجدول.
editor_empty = لا كلمات للحفظ بعد.
editor_too_many = الكلمات كثيرة جدا: الحد الأقصى للقائمة { $most }. قسمها إلى عدة قوائم.
editor_too_large = الحجم كبير جدا: الحد الأقصى للقائمة { $megabytes } ميغابايت. قسمها إلى عدة قوائم.
editor_name_too_long =
    الاسم طويل جدا: الحد الأقصى { $most ->
        [zero] { $most } حرف
        [one] حرف واحد
        [two] حرفان
        [few] { $most } أحرف
        [many] { $most } حرفا
       *[other] { $most } حرف
    }.
editor_bad_json = يبدأ النص مثل JSON، لكن فيه تعليقا، أو خطأ أو نقصا في قوس أو علامة تنصيص أو فاصلة. أصلحه، أو اختر فاصلا آخر.
editor_unplayable = إحدى الكلمات لا يمكن لعبها بهذه الأبجدية.
editor_choose_file = اختيار ملف
editor_drop_file = أو اسحبه إلى هنا: نص أو CSV أو جدول بيانات
editor_opening = جار فتح «{ $file }»…
editor_reader_failed = تعذر تحميل الجزء الذي يفتح الملفات في اللعبة.
editor_sheet = الورقة
editor_opened = تم فتح «{ $file }».
editor_put_back = إعادة ما كان هنا
editor_file_unreadable = تعذر فتح هذا الملف. افتحه بنفسك، وانسخ الكلمات والصقها هنا.
editor_file_workbook = لا يمكن فتح هذا النوع من ملفات الجداول هنا. انسخ خلاياه والصقها، أو احفظه بصيغة ‎.xlsx أو ‎.ods أو CSV.
editor_file_inflated = ملف الجداول كبير جدا: يتجاوز { $megabytes } ميغابايت بعد فك ضغطه. انسخ الخلايا المطلوبة والصقها هنا.
editor_file_damaged = ملف الجداول تالف. إن أمكن فتحه في برنامج آخر فانسخ خلاياه والصقها هنا، أو احفظه بصيغة CSV.
editor_file_password = هذا الملف محمي بكلمة مرور. افتحه بنفسك، وانسخ الكلمات والصقها هنا.
editor_file_document = هذا مستند. افتحه وانسخ الكلمات والصقها هنا، أو احفظه نصا عاديا أو بصيغة CSV.
editor_file_picture = هذه صورة، ولا يمكن قراءة الكلمات منها. اكتبها أو الصقها هنا.
editor_file_too_large = هذا الملف كبير جدا: الحد الأقصى للقائمة { $megabytes } ميغابايت. قسمه إلى عدة ملفات.
editor_file_not_text = هذا الملف ليس نصا. الصق الكلمات هنا، أو اختر ملف نص عادي أو CSV.
editor_encoding = الترميز
editor_encoding_help = لا يذكر الملف كيف يخزن الحروف والعلامات. إن بدت غريبة فجرب ترميزا آخر.
editor_encoding_name =
    { $encoding ->
        [utf-8] UTF-8
        [utf-16le] UTF-16
        [utf-16be] UTF-16، البايت الأكبر أولا
        [windows-1252] غربي (Windows-1252)
        [macintosh] غربي (Mac)
        [windows-1250] أوروبا الوسطى (Windows-1250)
        [iso-8859-2] أوروبا الوسطى (ISO-8859-2)
        [windows-1257] بلطيقي (Windows-1257)
        [iso-8859-13] بلطيقي (ISO-8859-13)
        [iso-8859-4] بلطيقي (ISO-8859-4)
        [windows-1254] تركي (Windows-1254)
        [windows-1258] فيتنامي (Windows-1258)
        [windows-1253] يوناني (Windows-1253)
        [iso-8859-7] يوناني (ISO-8859-7)
        [windows-1251] سيريلي (Windows-1251)
        [koi8-u] سيريلي (KOI8)
        [ibm866] سيريلي (DOS)
        [iso-8859-5] سيريلي (ISO-8859-5)
        [windows-1255] عبري (Windows-1255)
        [windows-1256] عربي (Windows-1256)
        [iso-8859-6] عربي (ISO-8859-6)
        [windows-874] تايلاندي (Windows-874)
        [gbk] صيني مبسط (GBK)
        [big5] صيني تقليدي (Big5)
        [shift_jis] ياباني (Shift JIS)
        [euc-jp] ياباني (EUC-JP)
        [euc-kr] كوري (EUC-KR)
       *[other] { $encoding }
    }
editor_split = الفاصل
editor_split_name =
    { $split ->
        [whole] بلا فاصل: كلمة أو عبارة في كل سطر
        [lines] شرطة أو نقطتان
        [tabs] مسافة جدولة
        [commas] فاصلة
        [semicolons] فاصلة منقوطة
        [bars] خط عمودي |
        [aligned] عدة مسافات
        [next-line] الوصف في السطر التالي
        [words] فواصل بين الكلمات، بلا أوصاف
        [spaces] مسافات بين الكلمات، بلا أوصاف
        [json] JSON
        [own] شيء آخر…
       *[other] { $split }
    }
editor_between_cells = بين الأعمدة
editor_between_rows = بين الصفوف
editor_new_line = سطر جديد
editor_word_column = عمود الكلمات
editor_clue_column = عمود الأوصاف
editor_no_column = بلا أوصاف
editor_column = { $number }: { $text }
editor_unsuited = كتابة هذه الكلمات لا تناسب مفاتيح الحروف. يمكن جعلها أوصافا، مع عمود آخر لكلمات التخمين.
editor_unsuited_alone = كتابة هذه الكلمات لا تناسب مفاتيح الحروف. يمكن جعلها أوصافا: ضع قبل كل منها كلمة للتخمين ثم شرطة.
editor_use_as_clues = جعل هذا العمود للأوصاف
editor_cut_short = { $start }…
editor_preview = معاينة
editor_preview_empty = ستظهر كلماتك هنا في جدول، تماما كما ستحفظ.
editor_only_odd = عرض الصفوف ذات الملاحظات فقط
editor_odd_rows = { $count } من { $total }
editor_skip_table = تخطي الجدول
editor_ticks_help = تحفظ الصفوف المحددة.
editor_use = تحديد
editor_word = الكلمة
editor_clue = الوصف
editor_unused = غير مستخدم
editor_use_row = تحديد الصف { $row }
editor_join_row = جزء من الصف السابق
editor_remark =
    { $line ->
        [0] قبل العناصر: { $remark }
       *[other] { $unit ->
            [item] العنصر { $line }: { $remark }
           *[line] السطر { $line }: { $remark }
        }
    }
editor_row_title = اعتبرناه العنوان.
editor_row_header = اعتبرناه رأس الجدول.
editor_row_joined = ضممناه إلى الصف السابق.
editor_row_heading = يبدو عنوانا فرعيا.
editor_row_note = يبدو ملاحظة.
editor_row_unticked = أنت استبعدته.
editor_row_repeat =
    { $unit ->
        [item] تكرار للعنصر { $line }.
       *[line] تكرار للسطر { $line }.
    }
editor_row_no_word = ليس فيه كلمة.
editor_row_digits = فيه أرقام، ولا يسمح بها إلا في عنوان أو عبارة.
editor_row_no_letters = ليس فيه حروف.
editor_row_unreadable = فيه رمز تعذرت قراءته.
editor_row_foreign = فيه «{ $character }»، وهو ليس من حروف اللغة { $language }.
editor_row_too_short =
    قصير جدا. يحتاج إلى { $fewest ->
        [zero] { $fewest } حرف
        [one] حرف واحد
        [two] حرفين
        [few] { $fewest } أحرف
        [many] { $fewest } حرفا
       *[other] { $fewest } حرف
    }.
editor_row_too_long =
    طويل جدا. الحد الأقصى { $most ->
        [zero] { $most } حرف
        [one] حرف واحد
        [two] حرفان
        [few] { $most } أحرف
        [many] { $most } حرفا
       *[other] { $most } حرف
    }.
editor_row_clue_too_long =
    وصفه طويل جدا. الحد الأقصى { $most ->
        [zero] { $most } رمز
        [one] رمز واحد
        [two] رمزان
        [few] { $most } رموز
        [many] { $most } رمزا
       *[other] { $most } رمز
    }.
editor_row_unplayable = لا يمكن اللعب به.
editor_doubt =
    { $doubt ->
        [header] ألغ تحديده إن كان رأس الجدول.
        [heading] يختلف عن البقية. ألغ تحديده إن كان عنوانا أو ملاحظة.
        [no-clue] بلا وصف، بخلاف البقية. هل هو كلمة؟
        [other-layout] تنسيقه يختلف عن البقية. تحقق منه.
        [uncut] أبقيناه عبارة واحدة. هل هو كلمة ووصف؟
        [extra-cells] أعمدته أكثر من البقية. هل وصفه كامل؟
        [several-lines] جمعنا أسطر خلية في سطر واحد.
        [garbled] يبدو مشوها. تحقق من حروفه وعلاماته.
       *[other] تحقق منه.
    }
editor_setup = طريقة اللعب
editor_order = الترتيب
editor_show_clues = إظهار الأوصاف من البداية
editor_allow_hints = السماح بالتلميحات
editor_hearing = إتاحة «سماع الكلمة»
editor_hearing_note = ينطق صوت بالإجابة، كما في اختبار الإملاء.
editor_hearing_teams = إتاحته في جولات الفرق أيضا
