list_untitled = قائمة بلا اسم
back_to_lists = القوائم
back_to_list = القائمة
list_gone_title = القائمة غير موجودة
list_gone = هذه القائمة ليست على هذا الجهاز. لمشاركة قائمة، أرسل الرابط الظاهر في صفحتها.
run_place = { $number } من { $total }
run_second_try = محاولة ثانية
run_comes_again = ستعود هذه الكلمة مرة أخرى.
hear_word = سماع الكلمة
projector_view = وضع جهاز العرض
see_summary = عرض الملخص
practice = التدريب
practice_empty = لا شيء للتدريب بعد. يمكنك التدرب على الكلمات التي تفوتك من ملخص القائمة أو من { $statistics }.
restart_question = هل نبدأ القائمة من جديد؟
restart_loses_place = سيضيع تقدمك فيها.
restart_loses_points = ستبدأ القائمة من أول كلمة، وستضيع نقاط الفرق.
restart_yes = نعم، من البداية
replace_practice_question = هل نبدأ تدريبا جديدا؟
replace_practice_detail = سيحل محل تدريبك السابق، ويضيع تقدمك فيه.
replace_practice_yes = نعم، تدريب جديد
challenge_title = التحدي
challenge_opening = أخفى لك صديق كلمة. اختر حرفا.
send_one_back = الرد بكلمة
keep_list = حفظ هذه القائمة
list_kept = تم الحفظ. أصبحت الآن بين قوائمك.
open_your_copy = فتح نسختك
bad_link_title = هذا الرابط لا يفتح
bad_link_cut_off = هذا الرابط ناقص: آخره مفقود. انسخه كاملا، أو اطلبه مرة أخرى.
bad_link_too_large = هذا الرابط أكبر من أن يفتح. اطلب القائمة في ملف.
bad_link_newer = هذا الرابط من إصدار أحدث للعبة الرجل المشنوق.
link_update = التحديث وفتح الرابط
link_update_fetching = جار البحث عن الإصدار الجديد…
link_update_none = ليس في هذا الموقع إصدار أحدث بعد. حاول لاحقا، أو اطلب القائمة في ملف.
link_update_failed = تعذر إحضار الإصدار الجديد. تحقق من اتصالك، ثم حاول مجددا.
bad_link_damaged = هذا الرابط تالف، فلا يمكن الوثوق بكلماته. اطلبه مرة أخرى.
play_another_word = العب كلمة أخرى
team = الفريق { $number }
scores = النقاط
turn_to_guess = دور { $side }.
team_winners =
    { $count ->
        [1] الفوز من نصيب { $teams }!
       *[other] تعادل بين { $teams }!
    }
podium_points =
    { $points ->
        [zero] { $points } نقطة
        [one] نقطة واحدة
        [two] نقطتان
        [few] { $points } نقاط
        [many] { $points } نقطة
       *[other] { $points } نقطة
    }
summary = الملخص
run_result =
    عرفت { $won } من { $played ->
        [zero] { $played } كلمة
        [one] كلمة واحدة
        [two] كلمتين
        [few] { $played } كلمات
        [many] { $played } كلمة
       *[other] { $played } كلمة
    }.
run_spelled =
    كتبت { $won } من { $played ->
        [zero] { $played } كلمة
        [one] كلمة واحدة
        [two] كلمتين
        [few] { $played } كلمات
        [many] { $played } كلمة
       *[other] { $played } كلمة
    } بلا خطأ من أول مرة.
play_without_teams = اللعب بلا فرق
practise_missed_together = التدرب على ما فاتنا
summary_spelled = إملاء صحيح
practise_missed = التدرب على ما فاتني
summary_missed = كلمات فاتتك
summary_guessed = كلمات عرفتها
