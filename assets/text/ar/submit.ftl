submit_title = إضافة كلمة
submit_word = الكلمة
submit_button = إضافة
submit_help =
    من { $fewest } إلى { $most ->
        [zero] { $most } حرف
        [one] حرف واحد
        [two] حرفين
        [few] { $most } أحرف
        [many] { $most } حرفا
       *[other] { $most } حرف
    }، بالحروف الإنجليزية من A إلى Z. للكلمات العربية والعبارات والعلامات والأوصاف، أنشئ { $link }.
submit_help_link = قائمة
submit_added = أضيفت «{ $word }» إلى كلماتك.
submit_bad_length = يجب أن يكون عدد حروف الكلمة من { $fewest } إلى { $most }.
submit_bad_letters = الحروف الإنجليزية فقط!
submit_repeat = هذه الكلمة بين كلماتك من قبل.
submit_empty = كلماتك المضافة ستظهر في جولاتك. وهي تبقى على هذا الجهاز.
submit_own_words = كلماتك: { $count }
submit_remove = إزالة { $word }
submit_removed = تمت إزالة «{ $word }».
submit_undo = تراجع
submit_put_back = إعادة «{ $word }»
submit_restored = عادت كلمة «{ $word }».
submit_play = اللعب بها وحدها
submit_back_up = نسخها احتياطيا
submit_back_up_help = قد يمسح المتصفح بيانات موقع لا يستخدم. النسخة الاحتياطية تحفظ كلماتك.
