letters = الحروف
guess_the_word = خمن الكلمة
your_guess = تخمينك
your_guess_placeholder = حرف أو كلمة
send_guess = إرسال
hint = تلميح
give_up = استسلام
next_word = كلمة أخرى
sound = الصوت والاهتزاز
read_aloud = قراءة الجولة بصوت مسموع
hint_price_clue =
    { $points ->
        [0] مجانا
        [one] بنقطة
        [two] بنقطتين
        [few] بـ{ $points } نقاط
        [many] بـ{ $points } نقطة
       *[other] بـ{ $points } نقطة
    }
hint_price_letter =
    { $unit ->
        [life] { $points ->
                [0] يكلف قلبا
                [one] بقلب ونقطة
                [two] بقلب ونقطتين
                [few] بقلب و{ $points } نقاط
                [many] بقلب و{ $points } نقطة
               *[other] بقلب و{ $points } نقطة
            }
       *[miss] { $points ->
                [0] يكلف خطأ
                [one] بخطأ ونقطة
                [two] بخطأ ونقطتين
                [few] بخطأ و{ $points } نقاط
                [many] بخطأ و{ $points } نقطة
               *[other] بخطأ و{ $points } نقطة
            }
    }
hint_price_none = نفدت
hint_gives_clue =
    التلميح التالي: الوصف، { $points ->
        [0] مجانا
        [one] مقابل نقطة واحدة
        [two] مقابل نقطتين
        [few] مقابل { $points } نقاط
        [many] مقابل { $points } نقطة
       *[other] مقابل { $points } نقطة
    }.
hint_gives_category =
    التلميح التالي: الفئة، { $points ->
        [0] مجانا
        [one] مقابل نقطة واحدة
        [two] مقابل نقطتين
        [few] مقابل { $points } نقاط
        [many] مقابل { $points } نقطة
       *[other] مقابل { $points } نقطة
    }.
hint_gives_letter =
    التلميح التالي: حرف، مقابل { $unit ->
        [life] قلب
       *[miss] خطأ
    }{ $points ->
        [0] { "" }
        [one] { " " }ونقطة واحدة
        [two] { " " }ونقطتين
        [few] { " " }و{ $points } نقاط
        [many] { " " }و{ $points } نقطة
       *[other] { " " }و{ $points } نقطة
    }.
give_up_question = هل نستسلم ونكشف الكلمة؟
give_up_detail = ستظهر الكلمة، وتحسب الجولة خسارة.
give_up_detail_daily = ستظهر الكلمة، ويحسب هذا اليوم خسارة، ولا يمكن لعبه مرة أخرى.
give_up_detail_uncounted = ستظهر الكلمة، ولن يفوز بها أحد.
give_up_yes = نعم، أستسلم
give_up_no = متابعة اللعب
standing_score = النقاط { $score }
streak_so_far = السلسلة { $wins }
misses_left =
    { $count ->
        [0] نفدت الفرص
        [one] بقي خطأ واحد
        [two] بقي خطآن
        [few] بقي { $count } أخطاء
        [many] بقي { $count } خطأ
       *[other] بقي { $count } خطأ
    }
lives_left =
    { $count ->
        [0] لا قلوب
        [one] قلب واحد
        [two] قلبان
        [few] { $count } قلوب
        [many] { $count } قلبا
       *[other] { $count } قلب
    }
words_left =
    { $count ->
        [zero] بقيت { $count } كلمة
        [one] بقيت كلمة واحدة
        [two] بقيت كلمتان
        [few] بقيت { $count } كلمات
        [many] بقيت { $count } كلمة
       *[other] بقيت { $count } كلمة
    }
wrong_guesses_label = تخمينات خاطئة:
clue_loading = جار إحضار الوصف…
clue_failed = تعذر تحميل الوصف.
clue_gone = ليس لهذه الكلمة وصف.
opening_fresh = اختر حرفا.
opening_resumed = نكمل من حيث توقفت.
opening_spelling = اكتب حروف الكلمة بالترتيب.
opening_evil = هذا الخصم يراوغ ولم يختر كلمة. حاصره!
ending_won =
    { $stop ->
        [own] فزت! الكلمة هي {"\u2066"}{ $word }{"\u2069"}
       *[none] فزت! الكلمة هي {"\u2066"}{ $word }{"\u2069"}.
    }
ending_nearly =
    { $stop ->
        [own] اقتربت! الكلمة هي {"\u2066"}{ $word }{"\u2069"}
       *[none] اقتربت! الكلمة هي {"\u2066"}{ $word }{"\u2069"}.
    }
ending_lost =
    { $stop ->
        [own] خسرت. الكلمة هي {"\u2066"}{ $word }{"\u2069"}
       *[none] خسرت. الكلمة هي {"\u2066"}{ $word }{"\u2069"}.
    }
reply_hit =
    { $times ->
        [1] نعم، «{ $letter }» في الكلمة.
        [2] نعم، «{ $letter }» في الكلمة مرتين.
        [zero] نعم، «{ $letter }» في الكلمة { $times } مرة.
        [few] نعم، «{ $letter }» في الكلمة { $times } مرات.
        [many] نعم، «{ $letter }» في الكلمة { $times } مرة.
       *[other] نعم، «{ $letter }» في الكلمة { $times } مرة.
    }
reply_miss = لا يوجد «{ $letter }» في الكلمة.
reply_spelled = نعم، «{ $letter }».
reply_misspelled = «{ $letter }» ليس الحرف التالي.
reply_right_word = هذه هي!
reply_wrong_word = الكلمة ليست «{ $word }».
reply_wrong_long_word = ليست هذه هي الكلمة.
reply_category = اعترف الخصم بالفئة.
reply_clue = إليك الوصف.
reply_revealed =
    { $unit ->
        [life] كشف التلميح «{ $letter }»، وكلفك قلبا.
       *[miss] كشف التلميح «{ $letter }»، وكلفك خطأ.
    }
reply_gave_up = استسلمت.
reply_repeated_letter = جربت هذا الحرف من قبل!
reply_repeated_word = جربت هذه الكلمة من قبل!
reply_not_a_letter = هذا ليس حرفا!
reply_foreign_letter = «{ $letter }» ليس من حروف اللغة { $alphabet }. غير لغة لوحة المفاتيح، أو اضغط على الحروف.
reply_not_a_word = التخمين حروف فقط، عددها من 1 إلى { $most }. لم يكلفك هذا شيئا.
reply_no_hint_last_letter = لا تلميح للحرف الأخير. يمكنك معرفته!
reply_no_hint_last_miss =
    { $unit ->
        [life] لا تلميح: سيكلفك قلبك الأخير.
       *[miss] لا تلميح: سيكلفك آخر خطأ مسموح.
    }
reply_no_hints = لا تلميحات في هذه الجولة.
reply_over = انتهت هذه الجولة.
game_toolbar = الجولة
game_keys = اكتب حرفا لتخمينه
game_keys_off = اختر حرفا بمفاتيح الأسهم
game_keys_help = مفتاح Tab للأزرار، وعلامة الاستفهام لسماع الجولة مجددا، ومفتاح Esc لتصفح الصفحة.
spoken_player = الدور الآن على { $name }.
key_hit = { $letter }، في الكلمة
key_miss = { $letter }، ليس في الكلمة
key_not_next = { $letter }، ليس التالي
word_label =
    { $letters ->
        [zero] { $letters } حرف
        [one] حرف واحد
        [two] حرفان
        [few] { $letters } أحرف
        [many] { $letters } حرفا
       *[other] { $letters } حرف
    }: { $pattern }
spoken_blanks =
    { $count ->
        [1] فراغ
        [zero] { $count } فراغ
        [two] فراغان
        [few] { $count } فراغات
        [many] { $count } فراغا
       *[other] { $count } فراغ
    }
spoken_space = مسافة
spoken_hyphen = شرطة
spoken_full_stop = نقطة
spoken_comma = فاصلة
spoken_colon = نقطتان رأسيتان
spoken_exclamation_mark = علامة تعجب
spoken_question_mark = علامة استفهام
spoken_apostrophe = فاصلة عليا
spoken_pause = ،{ " " }
spoken_places =
    { $count ->
        [zero] المواضع
        [one] الموضع
        [two] الموضعان
        [few] المواضع
        [many] المواضع
       *[other] المواضع
    } { $places }.
spoken_points =
    { $points ->
        [zero] { $points } نقطة
        [one] نقطة واحدة
        [two] نقطتان
        [few] { $points } نقاط
        [many] { $points } نقطة
       *[other] { $points } نقطة
    }.
spoken_hint = { $clue }.
spoken_standing = { $pattern }. { $chances }.
spoken_chances = { $chances }.
spoken_category = الفئة: { $category }.
spoken_clue = الوصف: { $clue }.
spoken_word =
    { $letters ->
        [zero] { $letters } حرف
        [one] حرف واحد
        [two] حرفان
        [few] { $letters } أحرف
        [many] { $letters } حرفا
       *[other] { $letters } حرف
    }: { $pattern }.
spoken_wrong_guesses = تخمينات خاطئة: { $guesses }.
spoken_words_left =
    { $count ->
        [zero] بقيت { $count } كلمة.
        [one] بقيت كلمة واحدة.
        [two] بقيت كلمتان.
        [few] بقيت { $count } كلمات.
        [many] بقيت { $count } كلمة.
       *[other] بقيت { $count } كلمة.
    }
