collected_of = { $category }: { $won } من { $total }
collected =
    { $category }: { $won ->
        [zero] { $won } كلمة
        [one] كلمة واحدة
        [two] كلمتان
        [few] { $won } كلمات
        [many] { $won } كلمة
       *[other] { $won } كلمة
    }
badge_name =
    { $badge ->
        [first-win] أحلى بداية
        [no-miss] في قلب الهدف
        [last-chance] في آخر لحظة
        [hard-word] كسارة البندق
        [evil-host] أذكى من الثعلب
        [streak] فوز وراء فوز
        [long-streak] شعلة لا تنطفئ
        [daily-word] صباح النشاط
        [daily-week] العجائب السبع
        [daily-month] فوق القمر
        [some-words] كنز السنجاب
        [many-words] دودة الكتب
        [two-languages] لسان فصيح
        [every-category] من كل بستان زهرة
        [full-collection] لا ينقصها شيء
        [some-points] مصروف الجيب
        [more-points] صندوق الكنز
        [most-points] جواهر التاج
        [journey-half] خيمة على الطريق
        [journey-end] قمة العالم
       *[other] { $badge }
    }
badge_task =
    { $badge ->
        [first-win] الفوز في جولة.
        [no-miss] الفوز بلا أي خطأ.
        [last-chance] الفوز ولم يبق لك إلا خطأ واحد.
        [hard-word] الفوز بكلمة من المستوى الصعب.
        [evil-host] التغلب على الخصم الماكر.
        [streak] الفوز في { $goal ->
                [zero] { $goal } جولة
                [one] جولة واحدة
                [two] جولتين
                [few] { $goal } جولات
                [many] { $goal } جولة
               *[other] { $goal } جولة
            } على التوالي.
        [long-streak] الفوز في { $goal ->
                [zero] { $goal } جولة
                [one] جولة واحدة
                [two] جولتين
                [few] { $goal } جولات
                [many] { $goal } جولة
               *[other] { $goal } جولة
            } على التوالي.
        [daily-word] الفوز بكلمة يومية.
        [daily-week] الفوز بالكلمة اليومية في يومها { $goal ->
                [zero] { $goal } يوم
                [one] يوما واحدا
                [two] يومين
                [few] { $goal } أيام
                [many] { $goal } يوما
               *[other] { $goal } يوم
            } على التوالي.
        [daily-month] الفوز في { $goal ->
                [zero] { $goal } كلمة
                [one] كلمة واحدة
                [two] كلمتين
                [few] { $goal } كلمات
                [many] { $goal } كلمة
               *[other] { $goal } كلمة
            } من الكلمات اليومية. الأيام السابقة تحسب أيضا.
        [some-words] جمع { $goal ->
                [zero] { $goal } كلمة
                [one] كلمة واحدة
                [two] كلمتين
                [few] { $goal } كلمات
                [many] { $goal } كلمة
               *[other] { $goal } كلمة
            }.
        [many-words] جمع { $goal ->
                [zero] { $goal } كلمة
                [one] كلمة واحدة
                [two] كلمتين
                [few] { $goal } كلمات
                [many] { $goal } كلمة
               *[other] { $goal } كلمة
            }.
        [two-languages] الفوز بكلمات من { $goal ->
                [zero] { $goal } لغة
                [one] لغة واحدة
                [two] لغتين
                [few] { $goal } لغات
                [many] { $goal } لغة
               *[other] { $goal } لغة
            }.
        [every-category] الفوز بكلمة من كل فئة في لغة واحدة.
        [full-collection] إكمال مجموعة حتى آخر كلمة.
        [some-points] بلوغ { $goal ->
                [zero] { $goal } نقطة
                [one] نقطة واحدة
                [two] نقطتين
                [few] { $goal } نقاط
                [many] { $goal } نقطة
               *[other] { $goal } نقطة
            }.
        [more-points] بلوغ { $goal ->
                [zero] { $goal } نقطة
                [one] نقطة واحدة
                [two] نقطتين
                [few] { $goal } نقاط
                [many] { $goal } نقطة
               *[other] { $goal } نقطة
            }.
        [most-points] بلوغ { $goal ->
                [zero] { $goal } نقطة
                [one] نقطة واحدة
                [two] نقطتين
                [few] { $goal } نقاط
                [many] { $goal } نقطة
               *[other] { $goal } نقطة
            }.
        [journey-half] معرفة { $goal ->
                [zero] { $goal } كلمة
                [one] كلمة واحدة
                [two] كلمتين
                [few] { $goal } كلمات
                [many] { $goal } كلمة
               *[other] { $goal } كلمة
            } في رحلة واحدة.
        [journey-end] إكمال الرحلة.
       *[other] { $badge }
    }
badge_group =
    { $group ->
        [wins] فوز لا ينسى
        [streaks] المثابرة
        [words] صيد الكلمات
        [milestones] إلى البعيد
       *[other] { $group }
    }
badges_title = الأوسمة
badges_empty = بينك وبين وسامك الأول فوز واحد.
badges_earned = أوسمتك: { $earned } من { $all }.
badge_earned = حصلت عليه
badge_not_earned = ما زال ينتظرك
collections_title = المجموعات
collections_language = لغة الكلمات
collections_empty = كل كلمة فزت بها تبقى لك، مع معناها.
collections_total =
    لديك { $won ->
        [zero] { $won } كلمة
        [one] كلمة واحدة
        [two] كلمتان
        [few] { $won } كلمات
        [many] { $won } كلمة
       *[other] { $won } كلمة
    } باللغة { $language }.
collection_empty =
    تختبئ هنا { $total ->
        [zero] { $total } كلمة
        [one] كلمة واحدة
        [two] كلمتان
        [few] { $total } كلمات
        [many] { $total } كلمة
       *[other] { $total } كلمة
    }. كل كلمة فزت بها تبقى لك.
collection_left =
    { $left ->
        [0] وجدتها كلها!
        [one] بقيت كلمة واحدة
        [two] بقيت كلمتان
        [few] بقيت { $left } كلمات
        [many] بقيت { $left } كلمة
       *[other] بقيت { $left } كلمة
    }
collection_play = العب هذه الفئة
collection_meanings_failed = تعذر تحميل المعاني.
collection_unknown = هذه المجموعة غير موجودة في اللغة { $language }.
collection_see_all = عرض كل المجموعات
progress_tabs = تقدمك
progress_count = { $done } من { $goal }
