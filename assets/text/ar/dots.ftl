dots_title = الكرات
dots_board = اللوح
dots_example_orchard = البستان
dots_example_pyramid = الهرم
dots_example_hourglass = الساعة الرملية
dots_example_carousel = الدوارة
dots_laid = { $name }، المقاس { $width }×{ $height }.
dots_columns = الأعمدة
dots_drop_in = إسقاط في العمود { $column }
dots_picture = { $name }: العرض { $width } والارتفاع { $height }. المسامير: { $pins }، والكرات المستقرة: { $dots }.
dots_step = خطوة
dots_fill = ملء اللوح
dots_stop_filling = إيقاف الملء
dots_clear = إزالة الكرات
dots_undo = تراجع
dots_stepwise = خطوة بخطوة
dots_speed = السرعة
dots_speed_name =
    { $speed ->
        [0] الأبطأ
        [1] بطيئة
       *[2] عادية
        [3] سريعة
        [4] الأسرع
    }
dots_zoom = تكبير
dots_show_text = عرض نصي
dots_text_legend = الحرف O كرة، والرمز ^ مسمار.
dots_text_label = اللوح في صورة نص
dots_invitation = اختر عمودا لإسقاط كرة.
dots_dropped = الكرة في أعلى العمود { $column }. اضغط «خطوة» لتحريكها.
dots_moved = انتقلت الكرة إلى العمود { $column }، الصف { $row }.
dots_falling = كرة تسقط في العمود { $column }، الصف { $row }.
dots_rested = استقرت الكرة في العمود { $column }، الصف { $row }.
dots_blocked = العمود { $column } مسدود.
dots_still_falling = ما زالت كرة تسقط. انتظر حتى تستقر.
dots_none_falling = لا توجد كرة تسقط. أسقط واحدة أولا.
dots_cleared = أزيلت الكرات.
dots_can_undo = زر «تراجع» يعيد الكرات.
dots_brought_back = عاد اللوح «{ $name }» مع كراته.
dots_changed_elsewhere = تغير اللوح في تبويب آخر.
dots_filling = جار ملء اللوح…
dots_stopped = توقف الملء.
dots_full = امتلأ اللوح.
dots_filled =
    امتلأ اللوح، وفيه { $dots ->
        [zero] { $dots } كرة
        [one] كرة واحدة
        [two] كرتان
        [few] { $dots } كرات
        [many] { $dots } كرة
       *[other] { $dots } كرة
    }.
dots_odds_title = الاحتمالات
dots_odds_help = أشر إلى عمود، أو مرر إصبعك على اللوح، أو استخدم مفاتيح الأسهم لمعرفة أين قد تستقر الكرة.
dots_odds = من العمود { $column }: { $chances }.
dots_odds_cell = { $chance } في العمود { $column }، الصف { $row }
dots_odds_target = { $chance } في العمود { $column }، الصف { $row } (هدف)
dots_odds_others =
    { $chance } في { $cells ->
        [zero] { $cells } خانة أخرى
        [one] خانة أخرى
        [two] خانتين أخريين
        [few] { $cells } خانات أخرى
        [many] { $cells } خانة أخرى
       *[other] { $cells } خانة أخرى
    }
dots_list_separator = { "؛ " }
dots_less_than = <{ $chance }
dots_more_than = >{ $chance }
dots_challenge = التحدي
dots_start_again = البدء من جديد
dots_goal =
    { $targets ->
        [1] أنزل كرة على الهدف.
        [2] أنزل كرة على كل من الهدفين.
       *[other] أنزل كرة على كل هدف، وعدد الأهداف { $targets }.
    } لديك { $dots ->
        [zero] { $dots } كرة
        [one] كرة واحدة
        [two] كرتان
        [few] { $dots } كرات
        [many] { $dots } كرة
       *[other] { $dots } كرة
    }.
dots_targets =
    { $count ->
        [zero] الأهداف
        [one] الهدف
        [two] الهدفان
        [few] الأهداف
        [many] الأهداف
       *[other] الأهداف
    } في { $cells }.
dots_target_cell = العمود { $column }، الصف { $row }
dots_hit = أصبت!
dots_standing =
    أصبت { $hits } من { $targets ->
        [zero] { $targets } هدف
        [one] هدف واحد
        [two] هدفين
        [few] { $targets } أهداف
        [many] { $targets } هدفا
       *[other] { $targets } هدف
    }، { $dots ->
        [0] ولم تبق كرات
        [one] وبقيت كرة واحدة
        [two] وبقيت كرتان
        [few] وبقيت { $dots } كرات
        [many] وبقيت { $dots } كرة
       *[other] وبقيت { $dots } كرة
    }.
dots_perfect =
    أصبت كل الأهداف باستخدام { $dots ->
        [zero] { $dots } كرة
        [one] كرة واحدة
        [two] كرتين
        [few] { $dots } كرات
        [many] { $dots } كرة
       *[other] { $dots } كرة
    }!
dots_out_of_dots =
    نفدت الكرات، وقد أصبت { $hits } من { $targets ->
        [zero] { $targets } هدف
        [one] هدف واحد
        [two] هدفين
        [few] { $targets } أهداف
        [many] { $targets } هدفا
       *[other] { $targets } هدف
    }.
dots_best_yet = هذه أفضل نتيجة لك حتى الآن.
dots_challenge_over = انتهى هذا التحدي. ابدأ من جديد لمحاولة أخرى.
dots_best =
    أفضل نتيجة لك: { $hits } من { $targets ->
        [zero] { $targets } هدف
        [one] هدف واحد
        [two] هدفين
        [few] { $targets } أهداف
        [many] { $targets } هدفا
       *[other] { $targets } هدف
    } باستخدام { $dots ->
        [zero] { $dots } كرة
        [one] كرة واحدة
        [two] كرتين
        [few] { $dots } كرات
        [many] { $dots } كرة
       *[other] { $dots } كرة
    }.
dots_no_result = لا نتيجة بعد.
dots_own_boards = ألواحك
dots_new_board = لوح جديد
dots_edit_board = تعديل اللوح
dots_open_file = فتح ملف
dots_save_file = حفظ في ملف
dots_keep_board = حفظ اللوح
dots_delete_board = حذف اللوح
dots_new_name = لوحي
dots_copy_name = { $example } (نسختي)
dots_kept = تم حفظ «{ $name }» مع ألواحك.
dots_kept_beside = تغير اللوح «{ $old }» في مكان آخر، فحفظنا لوحك بجانبه باسم «{ $name }».
dots_name_blank = اكتب اسما للوح.
dots_name_taken = لديك لوح آخر بهذا الاسم.
dots_name_too_long = هذا الاسم طويل جدا.
dots_delete_question = هل نحذف «{ $name }»؟
dots_delete_detail = سيختفي من هذا الجهاز. احفظه في ملف أولا إن أردت العودة إليه.
dots_delete = حذف
dots_deleted = تم حذف «{ $name }».
dots_not_deleted = تغير اللوح «{ $name }» في مكان آخر، فلم نحذفه. وهذا شكله الآن.
dots_resume_drawing = متابعة رسمك
dots_replace_question = هل نتخلى عن رسمك؟
dots_replace_detail = في المحرر لوح غير محفوظ، وسيحل اللوح الجديد محله.
dots_closed_elsewhere = تم حفظ الرسم أو التخلي عنه في تبويب آخر.
dots_not_opened = لم يفتح الملف { $file }.
dots_file_unreadable = لم يستطع المتصفح قراءته.
dots_file_too_large = حجمه كبير جدا.
dots_too_wide = اللوح كبير جدا: السطر { $line } أطول من المسموح.
dots_too_tall = اللوح كبير جدا: السطر { $line } صف زائد.
dots_size_limit = أكبر مقاس للوح { $most }×{ $most }.
dots_bad_size = العرض والارتفاع عددان صحيحان من 1 إلى { $most }.
dots_no_rows = السطر 1 فارغ، فلا توجد صفوف.
dots_uneven_row =
    أطوال الصفوف مختلفة: السطر { $line } فيه { $found ->
        [zero] { $found } رمز
        [one] رمز واحد
        [two] رمزان
        [few] { $found } رموز
        [many] { $found } رمزا
       *[other] { $found } رمز
    }، أما السطر 1 ففيه { $expected }. ربما حذف برنامج التحرير المسافات من آخر السطر.
dots_pad_rows = إكمال الصفوف القصيرة
dots_found_tab = في السطر { $line } مسافة جدولة عند العمود { $column }.
dots_found_no_break_space = في السطر { $line } مسافة غير فاصلة عند العمود { $column }.
dots_found_not_text = في السطر { $line } شيء ليس نصا عاديا عند العمود { $column }.
dots_found_character = في السطر { $line } الرمز «{ $found }» عند العمود { $column }.
dots_found_code = في السطر { $line } الرمز «{ $found }» (ورقمه { $code }) عند العمود { $column }.
dots_allowed_characters = لا يقبل اللوح إلا الحرف O الكبير والرمز ^ والمسافات.
dots_editor_title = محرر الألواح
dots_editor_help = اضغط على خانة لوضع مسمار أو إزالته، أو استخدم مفاتيح الأسهم ومفتاح المسافة.
dots_width = العرض
dots_height = الارتفاع
dots_name = الاسم
dots_save_and_play = حفظ ولعب
dots_rows_of_pins = صفوف مسامير
dots_no_pins = بلا مسامير
dots_type_board = أو اكتبه، والرمز ^ للمسمار
dots_pin_count =
    { $pins ->
        [0] لا مسامير في اللوح.
        [one] في اللوح مسمار واحد.
        [two] في اللوح مسماران.
        [few] في اللوح { $pins } مسامير.
        [many] في اللوح { $pins } مسمارا.
       *[other] في اللوح { $pins } مسمار.
    }
dots_grid_label = المسامير. مفاتيح الأسهم للتنقل، ومفتاح المسافة لوضع مسمار أو إزالته.
dots_pin_label = مسمار في العمود { $column }، الصف { $row }
dots_pin_placed = وضعت مسمارا في العمود { $column }، الصف { $row }.
dots_pin_removed = أزلت المسمار من العمود { $column }، الصف { $row }.
dots_undone = تم التراجع عن آخر تغيير.
dots_nothing_to_undo = لا شيء للتراجع عنه.
dots_discard_question = هل نتخلى عن تغييراتك؟
dots_discard_detail = في اللوح تغييرات غير محفوظة.
dots_discard = التخلي عنها
dots_keep_editing = متابعة التعديل
