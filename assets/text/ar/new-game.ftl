choice_rules = القواعد
choice_misses = الأخطاء المسموحة
choice_scene = المشهد
new_game_preset =
    { $misses ->
        [zero] { $misses } خطأ
        [one] خطأ واحد
        [two] خطآن
        [few] { $misses } أخطاء
        [many] { $misses } خطأ
       *[other] { $misses } خطأ
    }
new_game_preset_repeats =
    { $misses ->
        [zero] { $misses } خطأ
        [one] خطأ واحد
        [two] خطآن
        [few] { $misses } أخطاء
        [many] { $misses } خطأ
       *[other] { $misses } خطأ
    }، والتكرار يحسب
new_game_preset_levels =
    { $misses ->
        [zero] { $misses } خطأ
        [one] خطأ واحد
        [two] خطآن
        [few] { $misses } أخطاء
        [many] { $misses } خطأ
       *[other] { $misses } خطأ
    }، سهل أو صعب
new_game_preset_spelling = اسمعها أو شاهدها، ثم اكتبها بالترتيب
new_game_preset_evil = الخصم يهرب من تخميناتك
new_game_language = اللغة
new_game_words = الكلمات
new_game_all_words = كل الكلمات
new_game_own_words = كلماتي
new_game_classic_words = القائمة الكلاسيكية
new_game_vocabulary = المفردات
new_game_vocabulary_note =
    { $vocabulary ->
        [young] كلمات يستطيع الطفل كتابتها.
        [lovers] كلمات أغنى وأندر.
       *[everyone] خليط من الكلمات البسيطة والنادرة.
    }
new_game_level = المستوى
level_meaning = المستوى هو صعوبة تخمين الحروف، لا صعوبة الكلمة. الكلمات القصيرة مثل «ثلج» هي الأصعب غالبا.
new_game_any_level = الكل
new_game_short = كلمات قصيرة فقط
new_game_short_note =
    حتى { $most ->
        [zero] { $most } حرف
        [one] حرف واحد
        [two] حرفين
        [few] { $most } أحرف
        [many] { $most } حرفا
       *[other] { $most } حرف
    }
new_game_classic_words_english = القائمة الكلاسيكية بالإنجليزية. للعب باللغة { $language }، اختر «كل الكلمات».
new_game_own_words_english = كلماتك بالإنجليزية. للعب باللغة { $language }، اختر «كل الكلمات».
new_game_no_own_words = ليست لديك كلمات خاصة، فسنعطيك كلمة من عندنا.
new_game_no_short_own_words = ليس بين كلماتك كلمة قصيرة، فسنعطيك كلمة من عندنا.
new_game_usual_scene = المعتاد
new_game_surprise = فاجئني
new_game_surprise_note = مشهد مختلف في كل جولة جديدة.
new_game_gentle_scene = البالونات ورجل الثلج والصاروخ وقلعة الرمل مشاهد لطيفة: لا يتأذى فيها أحد.
new_game_abandons = ستحسب جولتك الحالية خسارة.
new_game_start = أعطني كلمة جديدة!
