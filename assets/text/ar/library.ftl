library_title = قوائم جاهزة
library_help = العب بقائمة، أو احفظ نسخة لتعديلها أو طباعتها، أو اجعلها واجبا.
library_dolch = كلمات دولتش البصرية
library_england = كلمات الإملاء المقررة في إنجلترا
library_themes = الكلمات الأولى حسب الموضوع
library_credit = الجمل والترجمات كتبها نموذج ذكاء اصطناعي، فاقرأ القائمة قبل أن تجعلها واجبا.
library_sources = المصادر والتراخيص
library_unknown = هذه القائمة الجاهزة غير موجودة.
library_part =
    { $list ->
        [dolch-pre-primer] قبل التمهيدي
        [dolch-primer] التمهيدي
        [dolch-first] الصف الأول
        [dolch-second] الصف الثاني
        [dolch-third] الصف الثالث
        [dolch-nouns] الأسماء
        [england-3-4] السنتان 3 و4
        [england-5-6] السنتان 5 و6
       *[other] { $list }
    }
library_name =
    { $list ->
        [dolch-pre-primer] دولتش لما قبل التمهيدي
        [dolch-primer] دولتش للتمهيدي
        [dolch-first] دولتش للصف الأول
        [dolch-second] دولتش للصف الثاني
        [dolch-third] دولتش للصف الثالث
        [dolch-nouns] دولتش للأسماء
        [england-3-4] إملاء السنتين 3 و4
        [england-5-6] إملاء السنتين 5 و6
       *[other] { $list }
    }
library_theme_name = { $language }: { $theme }
library_set_name = { $name }، { $first }–{ $last }
library_words = الكلمات
library_all = كل الكلمات ({ $count })
library_set = الكلمات من { $first } إلى { $last }
library_play = هيا نلعب
library_copy = حفظ نسخة
library_homework = جعلها واجبا
library_too_many =
    الحد الأقصى للواجب { $most ->
        [zero] { $most } كلمة
        [one] كلمة واحدة
        [two] كلمتان
        [few] { $most } كلمات
        [many] { $most } كلمة
       *[other] { $most } كلمة
    }. اختر عشر كلمات من خانة «الكلمات».
