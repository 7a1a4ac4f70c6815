duel_title = لاعبان
duel_player = اللاعب { $number }
duel_instruction = اللاعب { $hider } يكتب كلمة، واللاعب { $guesser } ينظر بعيدا!
duel_hide = إخفاء الكلمة والبدء
duel_scoring = من يخمن الكلمة يكسب نقطة، وإلا فالنقطة لمن أخفاها.
duel_reset = تصفير النقاط
duel_reset_question = هل نصفر النقاط؟
duel_reset_detail = ستضيع نقاط اللاعبين معا.
duel_reset_yes = نعم، صفرها
duel_guesses = اللاعب { $guesser } يخمن
duel_opening = دور اللاعب { $guesser }: اختر حرفا.
duel_point = نقطة للاعب { $number }.
duel_standing = { $first } : { $second }
secret_word = الكلمة السرية
secret_help =
    كلمة أو عبارة من { $fewest } إلى { $most ->
        [zero] { $most } حرف
        [one] حرف واحد
        [two] حرفين
        [few] { $most } أحرف
        [many] { $most } حرفا
       *[other] { $most } حرف
    }.
secret_show = إظهار ما أكتبه
secret_clue = الوصف (اختياري)
alphabet = الأبجدية
alphabet_also_fits = هذه الحروف تناسب أيضا: { $languages }. تأكد من اختيار الأبجدية الصحيحة.
alphabet_others = غيرها
alphabet_accents = تمييز الهمزات والعلامات
alphabet_accents_on = لكل منها مفتاح: { $letters }
alphabet_accents_off = يكشفها الحرف العادي: { $letters }
secret_unsuited = هذه الكتابة لا تناسب مفاتيح الحروف. يمكن أن تكون وصفا لكلمة مكتوبة بحروف أبجدية.
secret_digits = في هذه الكلمة أرقام، ولا يسمح بها إلا في عنوان أو عبارة.
secret_no_letters = ليس في هذه الكلمة حروف.
secret_unreadable = في هذه الكلمة رمز تعذرت قراءته.
secret_foreign = في هذه الكلمة «{ $character }»، وهو ليس من حروف اللغة { $language }.
secret_too_short =
    هذه الكلمة قصيرة جدا: تحتاج إلى { $fewest ->
        [zero] { $fewest } حرف
        [one] حرف واحد
        [two] حرفين
        [few] { $fewest } أحرف
        [many] { $fewest } حرفا
       *[other] { $fewest } حرف
    }.
secret_too_long =
    هذه الكلمة طويلة جدا: الحد الأقصى { $most ->
        [zero] { $most } حرف
        [one] حرف واحد
        [two] حرفان
        [few] { $most } أحرف
        [many] { $most } حرفا
       *[other] { $most } حرف
    }.
secret_clue_too_long =
    وصف هذه الكلمة طويل جدا: الحد الأقصى { $most ->
        [zero] { $most } رمز
        [one] رمز واحد
        [two] رمزان
        [few] { $most } رموز
        [many] { $most } رمزا
       *[other] { $most } رمز
    }.
secret_unplayable = لا يمكن اللعب بهذه الكلمة.
