tab_title = { $screen } · الرجل المشنوق
menu_tab_title = الرجل المشنوق
menu = الرئيسية
greeting = أهلا يا { $name }!
two_sentences = { $first } { $next }
play = هيا نلعب
play_again = اللعب مجددا
new_game = جولة جديدة
statistics = الإحصاءات
quit = خروج
cancel = إلغاء
close = إغلاق
dismiss = إخفاء
share = مشاركة
copied = تم النسخ. يمكنك لصقه في أي مكان.
copy_text_by_hand = انسخ النص المحدد لمشاركته.
text_to_share = نص المشاركة
screen_loading = جار التحميل…
screen_failed = تعذر تحميل هذه الشاشة.
loading_slowly = التحميل أبطأ من المعتاد.
load_connection = تحقق من اتصالك.
load_outdated = صدر تحديث للعبة بعد فتح هذه الصفحة. أعد التحميل للحصول على الإصدار الجديد.
load_broken = أحد ملفات الموقع مفقود أو تالف.
try_again = إعادة المحاولة
reload = إعادة التحميل
storage_blocked = هذا المتصفح يمنع التخزين. يمكنك اللعب، لكن لن يحفظ أي شيء.
storage_full = مساحة التخزين ممتلئة، فلم يحفظ آخر ما لعبته. أفرغ بعض المساحة قبل المغادرة.
storage_damaged = تلف بعض البيانات المحفوظة، ووضعنا جانبا ما تعذرت قراءته.
storage_stuck = بعض البيانات المحفوظة تالف، ولا توجد مساحة لنقله. لن تحفظ التغييرات عليه قبل حذف التالف.
storage_newer = بعض البيانات المحفوظة من إصدار أحدث. سيبقى كما هو، ولن تحفظ التغييرات عليه.
download_it = تنزيلها
back_up = نسخ احتياطي
not_saved_full = لم يتم الحفظ لأن مساحة التخزين في هذا المتصفح ممتلئة.
not_saved_newer = لم يتم الحفظ لأن البيانات المخزنة من إصدار أحدث. أعد التحميل للتحديث.
goodbye = إلى اللقاء!
goodbye_to = إلى اللقاء يا { $name }!
goodbye_thanks = شكرا لك على اللعب. الجولة التي لم تكتمل ستبقى في انتظارك.
goodbye_standing =
    فزت في { $wins } من { $games ->
        [zero] { $games } جولة
        [one] جولة واحدة
        [two] جولتين
        [few] { $games } جولات
        [many] { $games } جولة
       *[other] { $games } جولة
    }، ونقاطك { $score }.
not_found_title = الصفحة غير موجودة
not_found = هذه الصفحة غير موجودة. قد يكون الرابط ناقصا أو غير صحيح.
go_to_start = إلى البداية
