players_title = اللاعبون
players_guest = ضيف
players_own_name = اسمك
players_save_name = حفظ الاسم
players_name_help = الاسم اختياري. نستخدمه لتحيتك، ويبقى على هذا الجهاز.
players_nameless = اللعب الآن بلا اسم.
players_heading = من يلعب؟
players_help = لكل لاعب جولاته ونقاطه وسجله. أما الكلمات والقوائم والإعدادات فمشتركة.
players_record =
    { $games ->
        [0] لا جولات بعد
        [one] جولة واحدة، النقاط { $score }
        [two] جولتان، النقاط { $score }
        [few] { $games } جولات، النقاط { $score }
        [many] { $games } جولة، النقاط { $score }
       *[other] { $games } جولة، النقاط { $score }
    }
players_new = لاعب جديد
players_add = إضافة لاعب
players_switched = الدور الآن على { $name }.
players_remove = إزالة { $name }
players_remove_question = هل نزيل { $name }؟
players_remove_detail = سنمسح من هذا الجهاز ما يخص هذا اللاعب: النقاط والسجل والمجموعات والأوسمة ونتائج «الكرات» والجولات غير المكتملة.
players_remove_yes = نعم، أزل
players_removed = تمت إزالة { $name }.
players_name_blank = اكتب اسما. لاعب واحد فقط يمكنه البقاء بلا اسم.
players_name_too_long =
    الحد الأقصى للاسم { $most ->
        [zero] { $most } حرف
        [one] حرف واحد
        [two] حرفان
        [few] { $most } أحرف
        [many] { $most } حرفا
       *[other] { $most } حرف
    }.
players_name_taken = هذا الاسم للاعب آخر هنا.
players_name_invisible = ليس في هذا الاسم حروف ظاهرة.
players_name_reserved = الاسم «{ $name }» مخصص للاعب بلا اسم. اختر غيره.
players_too_many =
    الحد الأقصى { $most ->
        [zero] { $most } لاعب
        [one] لاعب واحد
        [two] لاعبان
        [few] { $most } لاعبين
        [many] { $most } لاعبا
       *[other] { $most } لاعب
    }. أزل أحدهم أولا.
players_last = لا يمكن إزالة اللاعب الوحيد.
players_gone = لم يعد هذا اللاعب على هذا الجهاز.
