journey_title = الرحلة
journey_headline = عشر كلمات. إلى أين سنصل؟
journey_rule_pick = اختر طريقا قبل كل كلمة. الكلمات تزداد صعوبة.
journey_rule_lives =
    لديك { $lives ->
        [zero] { $lives } قلب
        [one] قلب واحد
        [two] قلبان
        [few] { $lives } قلوب
        [many] { $lives } قلبا
       *[other] { $lives } قلب
    }. الخطأ يكلفك قلبا، وكل كلمة تعيد إليك { $refill ->
        [zero] { $refill } قلب
        [one] قلبا واحدا
        [two] قلبين
        [few] { $refill } قلوب
        [many] { $refill } قلبا
       *[other] { $refill } قلب
    }.
journey_rule_host = الخصم الماكر ينتظرك في النهاية.
journey_start = بدء الرحلة
journey_loading = جار إحضار الكلمات…
journey_failed = تعذر إحضار الكلمات.
journey_too_few_words = كلمات هذه اللغة لا تكفي لرحلة. اختر لغة أخرى من «جولة جديدة».
journey_best =
    أفضل نتيجة لك: { $words } من { $stages ->
        [zero] { $stages } كلمة
        [one] كلمة واحدة
        [two] كلمتين
        [few] { $stages } كلمات
        [many] { $stages } كلمة
       *[other] { $stages } كلمة
    }
journey_best_finished =
    أفضل نتيجة لك: كل الكلمات ({ $stages })، وبقي { $lives ->
        [zero] { $lives } قلب
        [one] قلب واحد
        [two] قلبان
        [few] { $lives } قلوب
        [many] { $lives } قلبا
       *[other] { $lives } قلب
    }
journey_replace_question = هل ننهي رحلتك الحالية؟
journey_replace_detail = أنت عند الكلمة { $stage } من { $stages }. لن يمكنك العودة إلى هذه الرحلة.
journey_replace_detail_word = أنت عند الكلمة { $stage } من { $stages }. ستحسب هذه الكلمة خسارة، ولن يمكنك العودة إليها.
journey_replace_yes = نعم، رحلة جديدة
journey_invitation = وصلتك رحلة من صديق!
journey_invitation_words = لكما الطرق نفسها، باللغة { $language }.
journey_invitation_known = خضت هذه الرحلة من قبل، فلن تسجل رقما قياسيا جديدا.
journey_invitation_in_hand = أنت في هذه الرحلة الآن.
journey_go_on = متابعة الرحلة
journey_map = طريق متعرج إلى برج الخصم الماكر. الدب عند المحطة { $stage } من { $stages }.
journey_fork = الكلمة { $stage } من { $stages }
journey_fork_prompt = في أي طريق نسير؟
journey_fork_last = الخصم الماكر!
journey_fork_last_prompt = يبدل كلمته ليفلت منك. أين نحاصره؟
journey_offer =
    { $level } · { $letters ->
        [zero] { $letters } حرف
        [one] حرف واحد
        [two] حرفان
        [few] { $letters } أحرف
        [many] { $letters } حرفا
       *[other] { $letters } حرف
    }
journey_start_again = البدء من جديد
journey_heading = الرحلة
journey_standing = { $stage } من { $stages }
journey_word_opening =
    { $lives ->
        [zero] اختر حرفا. كل خطأ يكلفك قلبا.
        [one] هذا قلبك الأخير. انتبه!
        [two] اختر حرفا. كل خطأ يكلفك قلبا.
        [few] اختر حرفا. كل خطأ يكلفك قلبا.
        [many] اختر حرفا. كل خطأ يكلفك قلبا.
       *[other] اختر حرفا. كل خطأ يكلفك قلبا.
    }
journey_give_up_detail = ستظهر الكلمة، لكنها تحسب خسارة وتنتهي رحلتك هنا.
journey_note_won =
    { $lives ->
        [0] ما زالت قلوبك كلها معك.
        [one] استعدت قلبا واحدا.
        [two] استعدت قلبين.
        [few] استعدت { $lives } قلوب.
        [many] استعدت { $lives } قلبا.
       *[other] استعدت { $lives } قلب.
    }
journey_note_lost = تنتهي رحلتك هنا.
journey_see_result = عرض النتيجة
journey_won = هزمت الخصم الماكر!
journey_won_detail =
    عرفت كل الكلمات ({ $stages })، وبقي لك { $lives ->
        [zero] { $lives } قلب
        [one] قلب واحد
        [two] قلبان
        [few] { $lives } قلوب
        [many] { $lives } قلبا
       *[other] { $lives } قلب
    }.
journey_lost = تنتهي رحلتك هنا
journey_lost_detail =
    { $solved ->
        [0] أفلتت منك الكلمة الأولى. لعل الطريق القادم أسهل.
       *[other] عرفت { $solved } من { $stages ->
                [zero] { $stages } كلمة
                [one] كلمة واحدة
                [two] كلمتين
                [few] { $stages } كلمات
                [many] { $stages } كلمة
               *[other] { $stages } كلمة
            }.
    }
journey_new_best = رقم قياسي جديد لك!
journey_replayed = خضت هذه الرحلة من قبل، فلا تسجل رقما قياسيا جديدا.
journey_words = كلماتك
journey_leg_clean = بلا أخطاء
journey_leg_won =
    { $lives ->
        [zero] كلفت { $lives } قلب
        [one] كلفت قلبا واحدا
        [two] كلفت قلبين
        [few] كلفت { $lives } قلوب
        [many] كلفت { $lives } قلبا
       *[other] كلفت { $lives } قلب
    }
journey_leg_lost = بلا حل
journey_friend = تحدي صديق
journey_friend_detail = يعطي هذا الرابط صديقك الرحلة نفسها. زر «مشاركة» يرسله مع نتيجتك دون كشف أي كلمة.
journey_link = الرابط
journey_share_line =
    { $lives ->
        [0] رحلة الرجل المشنوق { $solved }/{ $stages } { $marks } هل يمكنك الوصول أبعد؟ { $link }
       *[other] رحلة الرجل المشنوق { $solved }/{ $stages } { $marks } ❤️{ $lives } هل يمكنك التفوق علي؟ { $link }
    }
journey_share_replay = رحلة الرجل المشنوق { $solved }/{ $stages } { $marks } (إعادة) { $link }
