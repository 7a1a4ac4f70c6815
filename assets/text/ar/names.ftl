category_name =
    { $category ->
        [actions] أفعال
        [animals] حيوانات
        [arts] فنون
        [basics] كلمات صغيرة
        [body] الجسم
        [cities] مدن
        [classic] كلاسيكية
        [clothes] ملابس
        [colours] ألوان
        [countries] بلدان
        [curious] كلمات عجيبة
        [describing] صفات
        [feelings] مشاعر
        [food] طعام
        [greetings] تحيات
        [home] المنزل
        [jobs] مهن
        [kitchen] المطبخ
        [landmarks] معالم
        [music] موسيقى
        [nature] الطبيعة
        [numbers] أعداد
        [ocean] المحيط
        [people] الناس
        [places] أماكن
        [plants] نباتات
        [sayings] أمثال
        [school] المدرسة
        [science] علوم
        [space] الفضاء
        [sports] رياضة وألعاب
        [stories] حكايات
        [technology] تقنية
        [time] الوقت
        [tools] أدوات ومواد
        [transport] مواصلات
        [weather] الطقس
       *[other] { $category }
    }
level_name =
    { $level ->
        [easy] سهل
        [medium] متوسط
        [hard] صعب
       *[other] { $level }
    }
vocabulary_name =
    { $vocabulary ->
        [young] القراء الصغار
        [everyone] الجميع
        [lovers] محبو الكلمات
       *[other] { $vocabulary }
    }
preset_name =
    { $preset ->
        [standard] العادية
        [classic] الكلاسيكية
        [tornado] الإعصار
        [evil] الماكر
        [spelling] الإملاء
       *[other] { $preset }
    }
look_name =
    { $look ->
        [system] النظام
        [light] فاتح
        [dark] داكن
        [retro] قديم
       *[other] { $look }
    }
layout_name =
    { $layout ->
        [alphabet] أ–ي
        [typewriter] ضصثقفغ
       *[other] { $layout }
    }
language_name =
    { $language ->
        [en] الإنجليزية
        [es] الإسبانية
        [fr] الفرنسية
        [de] الألمانية
        [it] الإيطالية
        [pt] البرتغالية
        [sv] السويدية
        [tr] التركية
        [ru] الروسية
        [el] اليونانية
        [nl] الهولندية
        [pl] البولندية
        [uk] الأوكرانية
        [ar] العربية
        [grc] اليونانية القديمة
       *[other] { $language }
    }
language_variety =
    { $language ->
        [es] { $name } (إسبانيا)
        [pt] { $name } (البرازيل)
        [ar] { $name }
       *[other] { $name }
    }
gender_name =
    { $gender ->
        [m] مذكر
        [f] مؤنث
        [n] محايد
        [c] جنس مشترك
        [mf] مذكر أو مؤنث
        [mp] جمع مذكر
        [fp] جمع مؤنث
        [np] جمع محايد
        [p] جمع
       *[other] { $gender }
    }
