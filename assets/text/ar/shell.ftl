### Model-written. docs/text.md says how to correct it.
###
### Hangman = الرجل المشنوق; a game = جولة; menu = الرئيسية; category = فئة; Learn = التعلم
### miss = خطأ; hint = تلميح; clue = وصف; guess = تخمين; word = كلمة; letter = حرف
### list = قائمة; homework = واجب; result = نتيجة; streak = سلسلة; score, points = النقاط; life = قلب
### Journey = الرحلة; host = الخصم (evil host = الخصم الماكر); rules = القواعد; level = مستوى
### badge = وسام; collection = مجموعة; backup = نسخة احتياطية; player = لاعب; pupil = تلميذ; link = رابط
### review (of a game) = تحليل; review (in Learn) = مراجعة; Spelling = الإملاء
### dot = كرة (Dots = الكرات); pin = مسمار; board = لوح; accents = الهمزات والعلامات

language = ar
locale = ar-u-nu-latn
direction = rtl
language_itself = العربية
name = الرجل المشنوق
tagline = خمن الكلمة حرفا بعد حرف.
description = لعبة الرجل المشنوق للهواتف والفصول وقارئات الشاشة. تعمل دون إنترنت، بلا حساب ولا إعلانات ولا تتبع.
no_such_file = لا يوجد شيء في هذا العنوان.
menu_main_label = الرئيسية
menu_play = هيا نلعب
menu_new_game = جولة جديدة
menu_rules = القواعد
menu_submit = إضافة كلمة
menu_daily = الكلمة اليومية
menu_daily_line = كلمة جديدة كل يوم
menu_journey = الرحلة
menu_journey_line = عشر كلمات حتى النهاية!
menu_learn = التعلم
menu_learn_line = كلمات تبقى معك
menu_lists = قوائم الكلمات
menu_lists_line = اصنع قوائمك وشاركها
menu_streak = السلسلة
menu_points = النقاط
menu_words = الكلمات
menu_badges = الأوسمة
menu_more = المزيد
menu_language = اللغة
boot_loading = جار التحميل…
boot_slow = التحميل أبطأ من المعتاد.
boot_connection = تعذر تحميل اللعبة. تحقق من اتصالك.
boot_broken = تعذر تحميل اللعبة. أحد ملفات الموقع مفقود أو تالف.
boot_outdated = تعذر تحميل اللعبة لأن تحديثا صدر للتو. أعد التحميل للحصول على الإصدار الجديد.
boot_framed = الصفحة المحيطة باللعبة تمنع تحميلها. افتحها في تبويب مستقل:
boot_from_file = لا تعمل لعبة الرجل المشنوق من ملف على هذا الجهاز. افتحها من خادم على الشبكة.
boot_crashed = حدثت مشكلة وتوقفت اللعبة. أعد التحميل للمتابعة.
boot_too_old = هذا المتصفح أقدم من أن يشغل لعبة الرجل المشنوق. تحتاج اللعبة إلى iOS أو iPadOS 16 أو Safari 16 أو Chrome 105 أو Firefox 115، أو ما هو أحدث.
boot_no_wasm = تحتاج لعبة الرجل المشنوق إلى WebAssembly، وهو غير موجود أو معطل في هذا المتصفح.
boot_no_script = تحتاج لعبة الرجل المشنوق إلى JavaScript. شغله لهذه الصفحة، ثم أعد التحميل.
boot_try_again = إعادة المحاولة
boot_reload = إعادة التحميل
offline_ready = يمكنك الآن اللعب دون إنترنت.
update_ready = الإصدار الجديد جاهز.
update_now = تحديث
update_later = لاحقا
frame_download = هذه اللعبة داخل صفحة أخرى قد تمنع التنزيل. إن لم يصلك الملف فانسخ نصه من هنا.
frame_file_text = نص الملف
frame_close = إغلاق
