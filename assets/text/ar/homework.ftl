homework_link = رابط الواجب
homework_link_note = يكتب التلميذ اسمه ويلعب، ثم يحصل على نتيجة يسلمها. لا يطلع أي خادم على الكلمات أو الأسماء.
homework_spelling_note = اختبار في الإملاء
homework_guessing_note = لعبة تخمين
homework_comes_back = افتح الروابط التي تصلك، أو الصقها في { $page }.
homework_results_page = نتائج هذه القائمة
homework_too_many =
    الحد الأقصى للواجب { $most ->
        [zero] { $most } كلمة
        [one] كلمة واحدة
        [two] كلمتان
        [few] { $most } كلمات
        [many] { $most } كلمة
       *[other] { $most } كلمة
    }، وفي هذه القائمة { $count }. أنشئ نسخة منها واختصرها.
homework_too_long = هذه القائمة أطول من أن توضع في رابط. اختصر أوصافها أو قسمها.
homework_no_code = هذا الواجب أطول من أن يوضع في رمز QR. أرسل الرابط، أو اختصر الأوصاف.
results_title = النتائج
results_box = النتائج
results_box_help = الصق رسائل التلاميذ كما وصلت، مهما كان عددها. وللرمز القصير، ضع الاسم والرمز في سطر واحد.
results_add = إضافة النتائج
results_too_long =
    هذا كثير دفعة واحدة. الحد في كل مرة { $most ->
        [zero] { $most } نتيجة
        [one] نتيجة واحدة
        [two] نتيجتان
        [few] { $most } نتائج
        [many] { $most } نتيجة
       *[other] { $most } نتيجة
    } أو 1 ميغابايت.
results_none_found = لم نجد في هذا رابط نتيجة ولا رمزا قصيرا.
results_added =
    { $count ->
        [0] لا جديد.
        [one] أضيفت نتيجة واحدة.
        [two] أضيفت نتيجتان.
        [few] أضيفت { $count } نتائج.
        [many] أضيفت { $count } نتيجة.
       *[other] أضيفت { $count } نتيجة.
    }
results_repeats =
    { $count ->
        [zero] تكررت { $count } نتيجة.
        [one] تكررت نتيجة واحدة.
        [two] تكررت نتيجتان.
        [few] تكررت { $count } نتائج.
        [many] تكررت { $count } نتيجة.
       *[other] تكررت { $count } نتيجة.
    }
results_added_one = أضيفت نتيجة { $name }، وهي { $right } من { $count }.
results_repeat_one = هذه النتيجة من { $name } موجودة من قبل.
results_other_list = نتيجة { $name } تخص قائمة أخرى هي «{ $list }»، وقد حفظت معها.
results_outdated = نتيجة { $name } تخص صيغة أقدم من هذه القائمة، وقد حفظت مع تلك الصيغة.
results_unknown_list = نتيجة { $name } تخص قائمة أخرى هي «{ $list }»، وليست على هذا الجهاز. افتح رابط النتيجة لرؤيتها.
results_full =
    لم نضف نتيجة { $name }: الحد الأقصى للقائمة { $most ->
        [zero] { $most } نتيجة
        [one] نتيجة واحدة
        [two] نتيجتان
        [few] { $most } نتائج
        [many] { $most } نتيجة
       *[other] { $most } نتيجة
    }. احذف بعضها، أو أنشئ نسخة من القائمة.
results_no_name = في «{"\u2068"}{ $quote }{"\u2069"}» رمز صحيح، لكن الاسم غير واضح. اكتب قبل الرمز اسم التلميذ كاملا، ولا شيء غيره.
results_bad_code = «{"\u2068"}{ $quote }{"\u2069"}» ليس رمزا لهذه القائمة ولا لغيرها هنا. راجعه حرفا حرفا. لم نضف أي درجة.
results_list_link = «{"\u2068"}{ $quote }{"\u2069"}» رابط قائمة وليس نتيجة. اطلب الرابط الذي في الشاشة الأخيرة.
results_quote = «{"\u2068"}{ $quote }{"\u2069"}»:
results_link_cut_off = رابط هذه النتيجة ناقص، فلم نضف أي درجة. اطلبه مرة أخرى.
results_link_damaged = رابط هذه النتيجة تالف، فلم نضف أي درجة. اطلبه مرة أخرى.
results_link_newer = هذه النتيجة من إصدار أحدث للعبة الرجل المشنوق. أعد التحميل للتحديث، ثم جربها مجددا.
opened_title = نتيجة واجب
opened_unknown = هذه القائمة ليست على هذا الجهاز. للمعلمين: افتحوا الرابط حيث أنشأتم القائمة، أو احفظوها هنا لجمع نتائجها.
opened_keep = حفظ القائمة وهذه النتيجة
results_empty = لا نتائج بعد. الرابط الذي يوزع على التلاميذ تحت «واجب» في صفحة القائمة.
results_empty_wording = لا نتائج بعد للقائمة بصيغتها الحالية.
results_self_reported = النتائج يرسلها التلاميذ من أجهزتهم، فقد تكون غير حقيقية أو أنجزت بمساعدة. وهي محفوظة على هذا الجهاز وفي نسخه الاحتياطية.
results_wording = الصيغة
results_wording_now = الصيغة الحالية ({ $count })
results_wording_older = الصيغة الأقدم { $number } ({ $count })
results_handed_in =
    { $count ->
        [zero] سلم الواجب { $count } تلميذ
        [one] سلم الواجب تلميذ واحد
        [two] سلم الواجب تلميذان
        [few] سلم الواجب { $count } تلاميذ
        [many] سلم الواجب { $count } تلميذا
       *[other] سلم الواجب { $count } تلميذ
    }
results_grid = الدرجات حسب التلميذ والكلمة
results_pupil = الاسم
results_score = الدرجة
results_class_right = الصحيح
results_right = صحيح
results_wrong = خطأ
results_later = ثم { $mark }
results_legend = الإشارة الكبيرة للمحاولة الأولى، والصغيرة للأخيرة. اضغط على اسم لتصحيحه أو لحذف نتيجة.
results_guessed = بالتخمين
results_stranger = خارج قائمة الفصل
results_csv = تنزيل CSV
results_file_name = نتائج { $list }.csv
results_copy = نسخ الروابط
results_copied = تم النسخ. الصقها في نتائج هذه القائمة على جهاز آخر.
results_copy_failed = لم يسمح المتصفح بنسخها. انقلها بنسخة احتياطية.
results_delete_all = حذف كل النتائج
results_delete_question = هل نحذف كل نتائج هذه القائمة؟
results_delete_detail =
    سنحذف { $count ->
        [zero] { $count } نتيجة
        [one] نتيجة واحدة
        [two] نتيجتين
        [few] { $count } نتائج
        [many] { $count } نتيجة
       *[other] { $count } نتيجة
    }. لا يمكن التراجع عن هذا إلا بنسخة احتياطية أو برسائل التلاميذ.
results_delete_yes = نعم، احذف
results_deleted = تم الحذف.
csv_attempt = المحاولة
csv_out_of = من أصل
csv_spelling = إملاء
csv_guessing = تخمين
pupil_attempt = المحاولة { $number }: { $right } من { $count }
pupil_by_code = بالرمز القصير
pupil_name_label = الاسم في المحاولة { $number }
pupil_rename = تغيير الاسم
pupil_delete = حذف
pupil_delete_question = هل نحذف هذه النتيجة من نتائج { $name }؟
pupil_renamed = أصبحت هذه النتيجة باسم { $name }.
merge_title = دمج اسمين
merge_from = هذا الاسم
merge_to = للتلميذ نفسه المسمى
merge_action = دمج
merge_same = اختر اسمين مختلفين.
merge_done = أصبحت نتائج { $from } باسم { $to }.
roll_missing =
    { $count ->
        [0] الجميع سلموا الواجب
        [one] لم يسلم الواجب تلميذ واحد
        [two] لم يسلم الواجب تلميذان
        [few] لم يسلم الواجب { $count } تلاميذ
        [many] لم يسلم الواجب { $count } تلميذا
       *[other] لم يسلم الواجب { $count } تلميذ
    }
roll_code_label = الرمز القصير من { $name }
roll_code_placeholder = الرمز القصير
roll_code_add = إضافة
roll_title = قائمة الفصل
roll_box = قائمة الفصل، اسم في كل سطر
roll_help = اختيارية: تبين من لم يسلم الواجب. وتبدأ بها قوائمك التالية.
roll_save = حفظ قائمة الفصل
roll_forget = حذف كل قوائم الفصول
roll_forget_question = هل نحذف قائمة الفصل من كل قوائم الكلمات؟
roll_forget_detail = تبقى النتائج كما هي.
roll_saved =
    { $count ->
        [0] لم تعد لهذه القائمة قائمة فصل.
        [one] تم حفظ اسم واحد.
        [two] تم حفظ اسمين.
        [few] تم حفظ { $count } أسماء.
        [many] تم حفظ { $count } اسما.
       *[other] تم حفظ { $count } اسم.
    }
roll_too_many =
    الحد الأقصى لقائمة الفصل { $most ->
        [zero] { $most } اسم
        [one] اسم واحد
        [two] اسمان
        [few] { $most } أسماء
        [many] { $most } اسما
       *[other] { $most } اسم
    }.
roll_long_name =
    الاسم رقم { $number } أطول من { $most ->
        [zero] { $most } حرف
        [one] حرف واحد
        [two] حرفين
        [few] { $most } أحرف
        [many] { $most } حرفا
       *[other] { $most } حرف
    }. الصق الأسماء فقط.
roll_twice = الاسمان { $first } و{ $second } متطابقان. أضف حرفا من اسم العائلة للتمييز بينهما.
hardest_title = أصعب الكلمات
hardest_none = أصاب الجميع كل الكلمات من المحاولة الأولى.
hardest_missed = أخطأ فيها { $count } من { $pupils }
hardest_slip_at = «{ $letter }» بدل «{ $wanted }»، الحرف { $place } (×{ $count })
hardest_slip = «{ $letter }»{"\u200F"} (×{ $count })
hardest_make = إنشاء قائمة منها
hardest_name = الأصعب في { $list }
