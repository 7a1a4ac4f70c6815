solver_title = الحاسوب يخمن
knowledge_loading = الحاسوب يقرأ قاموسه…
knowledge_failed = تعذر تحميل كلمات الحاسوب.
solver_invitation =
    فكر في كلمة إنجليزية وأبقها سرا. سأسألك عن الحروف، والفوز لك إن أخطأت أنا { $misses ->
        [1] مرة واحدة.
        [zero] { $misses } مرة.
        [two] مرتين.
        [few] { $misses } مرات.
        [many] { $misses } مرة.
       *[other] { $misses } مرة.
    }
solver_ask_length = كم عدد حروفها؟
solver_length =
    { $letters ->
        [zero] { $letters } حرف
        [one] حرف واحد
        [two] حرفان
        [few] { $letters } أحرف
        [many] { $letters } حرفا
       *[other] { $letters } حرف
    }
solver_question = هل فيها الحرف { $letter }؟
solver_how_to_answer = اضغط على كل موضع فيه { $letter }، ثم «تم».
solver_nothing_marked = اضغط أولا على موضع { $letter }، أو اختر «لا».
solver_no = لا
solver_done = تم
solver_undo = تراجع
solver_new_word = كلمة جديدة
solver_word_question = هل كلمتك { $word }؟
solver_word_help = إن لم تكن هي، فهذا خطأ يحسب علي.
solver_yes = نعم
solver_leave_question = هل نبدأ كلمة جديدة؟
solver_leave_detail = ستضيع إجاباتك عن هذه الكلمة.
solver_leave = نعم، كلمة جديدة
solver_stay = متابعة اللعب
solver_places = المواضع
solver_place = الحرف { $place }
solver_place_found = الحرف { $place } هو { $letter }
solver_spoken_word = الكلمة: { $pattern }.
solver_won =
    { $misses ->
        [0] عرفتها بلا أي خطأ!
        [one] عرفتها بعد خطأ واحد!
        [two] عرفتها بعد خطأين!
        [few] عرفتها بعد { $misses } أخطاء!
        [many] عرفتها بعد { $misses } خطأ!
       *[other] عرفتها بعد { $misses } خطأ!
    }
solver_lost = الفوز لك! ماذا كانت كلمتك؟
solver_your_word = كلمتك
solver_check = تحقق
solver_wrong_length =
    في هذه الكلمة { $typed ->
        [zero] { $typed } حرف
        [one] حرف واحد
        [two] حرفان
        [few] { $typed } أحرف
        [many] { $typed } حرفا
       *[other] { $typed } حرف
    }، لكن عدد حروف كلمتك { $expected }.
solver_not_a_word = اكتب كلمة واحدة بالحروف الإنجليزية من A إلى Z فقط.
solver_no_slips = كل إجاباتك مطابقة. غلبتني بجدارة!
solver_slips =
    لحظة، { $count ->
        [zero] { $count } إجابة لا تطابق
        [one] إحدى إجاباتك لا تطابق
        [two] إجابتان لا تطابقان
        [few] { $count } إجابات لا تطابق
        [many] { $count } إجابة لا تطابق
       *[other] { $count } إجابة لا تطابق
    } هذه الكلمة.
solver_slip_word = قلت لي إن الكلمة ليست { $word }.
solver_slip_denied =
    قلت لي إن الحرف { $letter } غير موجود، لكنه في { $count ->
        [zero] المواضع
        [one] الموضع
        [two] الموضعين
        [few] المواضع
        [many] المواضع
       *[other] المواضع
    } { $places }.
solver_slip_absent =
    قلت لي إن الحرف { $letter } في { $said_count ->
        [zero] المواضع
        [one] الموضع
        [two] الموضعين
        [few] المواضع
        [many] المواضع
       *[other] المواضع
    } { $said }، لكنه ليس في الكلمة.
solver_slip_misplaced =
    قلت لي إن الحرف { $letter } في { $said_count ->
        [zero] المواضع
        [one] الموضع
        [two] الموضعين
        [few] المواضع
        [many] المواضع
       *[other] المواضع
    } { $said }، لكنه في { $count ->
        [zero] المواضع
        [one] الموضع
        [two] الموضعين
        [few] المواضع
        [many] المواضع
       *[other] المواضع
    } { $places }.
