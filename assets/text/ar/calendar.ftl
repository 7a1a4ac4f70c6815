calendar_back = اليومية
calendar_next_word_in = الكلمة التالية بعد { $countdown }
calendar_play_today = العب كلمة اليوم
calendar_see_today = عرض نتيجة اليوم ومشاركتها
calendar_help = الفوز بالكلمة في يومها يطيل سلسلتك. ويمكنك لعب أي يوم سابق لكسب النقاط.
calendar_language = لغة الكلمة اليومية
calendar_previous = الشهر السابق
calendar_next = الشهر التالي
calendar_day =
    { $state ->
        [won] { $date }، فوز
        [won-late] { $date }، فوز متأخر
        [lost] { $date }، خسارة
        [lost-late] { $date }، خسارة متأخرة
        [unfinished] { $date }، لم تكتمل
        [open] { $date }، لم تبدأ
       *[other] { $date }
    }
calendar_won = فوز
calendar_won_late = فوز متأخر
calendar_lost = خسارة
calendar_unfinished = لم تكتمل
