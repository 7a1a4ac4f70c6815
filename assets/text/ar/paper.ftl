paper_title = طباعة
paper_sheet = الورقة
paper_name =
    { $sheet ->
        [copy] أنظر وأغطي وأكتب وأتحقق
        [gaps] الحروف الناقصة
        [search] البحث عن الكلمات
       *[slips] بطاقات الواجب
    }
paper_with_key = مع ورقة الإجابات
paper_shuffle = ورقة أخرى
paper_print = طباعة أو حفظ بصيغة PDF
paper_fits = لورق A4 أو المقاس الأمريكي، بالأبيض والأسود.
paper_preview = معاينة
paper_first_words =
    تقتصر الطباعة على أول { $most ->
        [zero] { $most } كلمة
        [one] كلمة واحدة
        [two] كلمتين
        [few] { $most } كلمات
        [many] { $most } كلمة
       *[other] { $most } كلمة
    }.
paper_left_out =
    تتسع شبكة البحث لكلمات لا تزيد على { $most ->
        [zero] { $most } حرف
        [one] حرف واحد
        [two] حرفين
        [few] { $most } أحرف
        [many] { $most } حرفا
       *[other] { $most } حرف
    }. استبعدنا: { $words }.
paper_no_slips = هذا الواجب أطول من أن يوضع في رمز QR. اختصر أوصافه، أو أرسل رابطه.
paper_pupil = الاسم
paper_date = التاريخ
paper_key = ورقة الإجابات
paper_part = { $number } من { $count }
paper_copy_help = أنظر إلى الكلمة وأنطقها، ثم أغطيها وأكتبها. أتحقق منها، وأضع علامة صح إن كانت صحيحة. أكرر ذلك ثلاث مرات.
paper_copy_look = أنظر
paper_copy_try = المحاولة { $number }
paper_gaps_help = أكتب الحروف الناقصة في المربعات.
paper_gap = فراغ
paper_search_help = أجد كل كلمة مرة واحدة. الكلمات أفقية أو عمودية أو مائلة.
paper_search_backwards = أجد كل كلمة مرة واحدة. الكلمات أفقية أو عمودية أو مائلة، وبعضها معكوس.
paper_search_grid = الحروف
paper_slip_scan = صور هذا الرمز لحل واجبك.
paper_slip_code = الرمز القصير
