### Translated from en.ftl by a language model, and not yet checked by a native speaker. See README.md.

## The language

language-direction = rtl
language-later = ستتغير اللغة عندما تفتح الصفحة وأنت متصل في المرة القادمة.
language-name = العربية
language-of-browser = لغة المتصفح
language-switch = اللغة
site-description = سابِق ببيدقك إلى الهدف، وسُدّ الطريق على الآخرين.
site-needs-javascript = يحتاج Hedgerun إلى JavaScript.

## On several screens

allow-hints = السماح بالتلميحات
away = غائب
back-to-the-game = عودة إلى المباراة
back-to-the-review = عودة إلى المراجعة
back-to-the-start = عودة إلى البداية
back-to-your-game = عودة إلى مباراتك
banned = موقوف
block = احظر
cancel = إلغاء
cancelled = أُلغيت
challenge-player = تحدَّ
clock = الساعة
close = إغلاق
colour-amber = الأصفر
colour-pink = الوردي
colour-teal = الفيروزي
colour-violet = البنفسجي
computer = الحاسوب
computer-easy = حاسوب سهل
computer-hard = حاسوب صعب
computer-nightmare = حاسوب مرعب
computer-normal = حاسوب عادي
confirm-steps = تأكيد الخطوات
copy-link = انسخ الرابط
count-more = المزيد ({ $count })
count-players =
    { $count ->
        [zero] لا لاعبين
        [one] لاعب واحد
        [two] لاعبان
        [few] { $count } لاعبين
        [many] { $count } لاعبًا
       *[other] { $count } لاعب
    }
decline = ارفض
download-the-record = نزّل السجل
end-game = أنهِ المباراة
end-it = أنهِها
ended-abandoned = تُركت المباراة.
ended-by-move-limit = بلغت المباراة الحد الأقصى للنقلات.
fact-not-rated = غير مصنّفة
fact-rated = مصنّفة
find-a-match = ابحث عن منافس
game = اللعبة
game-is-listed = هذه المباراة معروضة في الردهة، ويمكن لأي أحد مشاهدتها. سيظهر اسمك للجميع.
game-over = انتهت المباراة
games = المباريات
go-to-your-game = اذهب إلى مباراتك
goal = الهدف
goal-is-centre = الهدف: الوسط
goal-is-far-edge = الهدف: الطرف المقابل
goal-is-top-row = الهدف: الصف الأعلى
have-a-code = معك رمز؟
hint = تلميح
hint-step = نفدت جدرانك. انتقل إلى مربع معلَّم.
hint-step-or-wall = انتقل إلى مربع معلَّم، أو اختر فراغًا لجدار.
host = المضيف
i-play-too = سألعب أيضًا
join = انضم
join-by-code = انضم برمز
keys-help = اختر بمفاتيح الأسهم والعب بمفتاح Enter. يأخذ W جدارًا، ويديره R، ويعيده Escape.
leaderboard = المتصدرون
leave = غادر
level = المستوى
list-in-the-lobby = العرض في الردهة
live-games = مباريات جارية
lobby = الردهة
make-a-challenge = أنشئ تحديًا
mode-challenge = تحدٍّ
mode-quick = مباراة سريعة
mode-tournament = بطولة
more-games =
    { $count ->
        [zero] لا مباريات أخرى
        [one] مباراة أخرى
        [two] مباراتان أخريان
        [few] { $count } مباريات أخرى
        [many] { $count } مباراة أخرى
       *[other] { $count } مباراة أخرى
    }
name = الاسم
name-with-colour = { $name } ({ $colour })
new-game = مباراة جديدة
next = التالي
next-move = النقلة التالية
no-clock = بلا ساعة
no-connection = لا يوجد اتصال
no-games-yet = لا مباريات بعد.
notify-me-of-my-turns = نبّهني عند دوري
on-a-keyboard = بلوحة المفاتيح: { $keys }
online = متصل
open = افتح
open-a-record = افتح سجلًا
people = الأشخاص
phrases = العبارات
play-a-game = العب مباراة
play-again = العب مجددًا
play-from-here = العب من هنا
play-now = العب
play-on = تابع اللعب
play-two-games-at-once = أتلعب مباراتين معًا؟
player = اللاعب
players = اللاعبون
playing = تلعب الآن
previous-move = النقلة السابقة
program = برنامج
programs = البرامج
puzzles = الألغاز
rank = المركز
rated = مصنّفة
rating = التصنيف
ratings = التصنيفات
remove = أزِل
remove-name = أزِل { $name }
remove-name-question = أتريد إزالة { $name }؟
removed = أُزيل
resign = استسلم
result = النتيجة
review = مراجعة
room-named = الغرفة { $code }
room-of = غرفة { $name }
rules = القواعد
seat-out = خرج
seats = المقاعد
share = شارك
show-routes = إظهار الطرق
speed-blitz = خاطفة
speed-daily = يومية
speed-standard = عادية
spoken-turn-you = دورك.
start = ابدأ
still-playing = ما زالت جارية
strategy = خطط الفوز
take-back = تراجع
taken-back = تراجعت عن نقلتك.
theme = الفكرة
time-left = المتبقي { $time }
to-go = بقي { $count }
to-move = دور { $name }
told-step = انتقل { $name } إلى <b>{ $move }</b>.
told-step-you = انتقلت إلى <b>{ $move }</b>.
tournaments = البطولات
try-again = حاول مجددًا
tutorial = الدروس
tutorial-offer = جديد هنا؟ تعلّم في دقيقتين
undo = تراجع
verdict-computer = فاز الحاسوب.
verdict-draw = تعادل.
verdict-no-winner = لا فائز.
view = اعرض
wait = انتظر
wait-ended = لم تعد تنتظر مباراة.
wall = جدار
watch = شاهد
welcome = أهلًا بك
who = مَن
you = أنت
your-games = مبارياتك
your-name = اسمك
your-turn = دورك

## Around every screen

time-days = { $days }ي { $hours }س
time-hours = { $hours }س { $minutes }د
ordinal =
    { $place ->
        [1] الأول
        [2] الثاني
        [3] الثالث
        [4] الرابع
       *[other] رقم { $place }
    }
browser-too-old = هذا المتصفح قديم ولا يشغّل Hedgerun. حدّثه من فضلك.
menu = القائمة
main-menu = الرئيسية
operator-notice = إعلان
sorry = عذرًا
nothing-here = لا شيء هنا
no-such-page = لا توجد صفحة بهذا العنوان.
name-unchanged = لا يمكن تغيير اسمك الآن.
menu-play = العب
menu-learn = تعلّم
menu-results = النتائج
close-the-menu = أغلق القائمة
all-screens = كل الشاشات
sound = الصوت
dark-theme = المظهر الداكن
api-docs = API
clocks-turn = { $turn } للنقلة
clocks-gain = { $bank } + { $gain } للنقلة
clocks-bank = { $bank } للمباراة
clocks-gain-and-turn = { $bank } + { $gain } للنقلة، وأقصى مدة للنقلة { $turn }
clocks-turn-and-bank = { $turn } للنقلة، { $bank } للمباراة
stay = ابقَ
no-new-games-just-now = لا مباريات جديدة الآن
server-unavailable = لا يستطيع الخادم ذلك الآن
please-wait-a-moment = انتظر لحظة من فضلك
something-went-wrong = حدث خطأ
screen-not-loaded = تعذّر تحميل هذه الشاشة.
name-is-locked = حدّد مدير الخادم اسمك، ولا يمكنك تغييره.
optional = اختياري
your-pawn = بيدقك
mode-computer = الحاسوب
mode-room = مع الأصدقاء
mode-device = جهاز واحد
level-easy = سهل
level-normal = عادي
level-hard = صعب
level-nightmare = مرعب
fact-goal =
    { $goal ->
        [centre] إلى الوسط
       *[edge] إلى الطرف المقابل
    }
former-player = لاعب سابق
connection-lost = انقطع الاتصال. نعيد المحاولة…
offline = غير متصل
close-the-notice = أغلق الإعلان
walls-left =
    { $count ->
        [zero] لم يبقَ أي جدار
        [one] بقي جدار واحد
        [two] بقي جداران
        [few] بقيت { $count } جدران
        [many] بقي { $count } جدارًا
       *[other] بقي { $count } جدار
    }
loopback-warning = <b>لا يستطيع أصدقاؤك فتح هذا الرابط:</b> إنه يشير إلى هذا الحاسوب فقط. شغّل الخادم مع <code>--host 0.0.0.0</code> وافتح الصفحة بعنوان الحاسوب على الشبكة، أو اضبط <code>HEDGERUN_PUBLIC_URL</code>.
link-copied = نُسخ الرابط.
copy-link-by-hand = انسخ هذا الرابط: { $text }
code-copied = نُسخ الرمز.
copy-code-by-hand = انسخ هذا الرمز: { $text }
share-invitation = العب معي على { $site }
contact = تواصل معنا

## The first screen

unknown-in-link = قيمة { $key } في هذا الرابط غير معروفة. المتاح: { $options }.
clock-rule-gain = الزيادة بعد كل نقلة: { $time }.
clock-rule-bank-only =
    { $whose ->
        [game] بساعة هذه المباراة، لديك { $bank } للمباراة كلها.
       *[other] بهذه الساعة، لديك { $bank } للمباراة كلها.
    }
clock-rule-flag = إذا نفد وقتك خسرت.
clock-rule-turn =
    { $whose ->
        [game] في هذه المباراة، مدة الدور { $turn }.
        [quick] في المباراة السريعة، مدة الدور { $turn }.
       *[standard] بالساعة العادية، مدة الدور { $turn }.
    }
clock-rule-timeout = بعدها تُلعب خطوة نيابة عنك.
clock-rule-twice =
    { $cost ->
        [game] إذا حدث ذلك مرتين متتاليتين خسرت.
       *[seat] إذا حدث ذلك مرتين متتاليتين أخذ الحاسوب مقعدك.
    }
clock-rule-bank = لديك { $bank } للمباراة كلها.
how-to-play = طريقة اللعب
help-goal = كن أول الواصلين
help-goal-text =
    { $goal ->
        [centre] يفوز أول بيدق يصل إلى التاج في الوسط.
       *[edge] يفوز أول بيدق يصل إلى الطرف المقابل المعلَّم بلونه.
    }
help-step = تقدّم خطوة…
help-step-text = تحرّك مربعًا واحدًا إلى الأعلى أو الأسفل أو الجانب. اقفز فوق البيدق الذي يعترضك، أو التفّ حوله إن لم تستطع.
help-wall = …أو ضع جدارًا
help-wall-text = عدد جدرانك { $count }، وطول كل منها مربعان. أطِل طريق منافسيك، لكن اترك للجميع طريقًا إلى الهدف.
help-clock = انتبه للساعة
help-typing = أو اكتب النقلات: <b>e2</b> خطوة، و<b>e3h</b> جدار فوق e3 وf3، و<b>e3v</b> جدار على يمين e3 وe4.
more-games-with-turns = مباريات أخرى: { $count }، ودورك في { $yours } منها
a-game-that-you-host = مباراة تستضيفها
fact-move = النقلة { $number }
a-computer-has-your-seat = الحاسوب في مقعدك
you-are-out = خرجت من اللعب
against = ضد { $names }
on-one-device = جهاز واحد: { $names }
open-a-room = افتح غرفة
way-to-play = نوع اللعب
goal-centre = الوسط
goal-edge = الطرف المقابل
wait-for-people-only = انتظار أشخاص فقط
names = الأسماء
name-for = اسم { $colour }
more = المزيد
pitch = سابِق إلى الهدف. <span>وسُدّ الطريق عليهم.</span>
offline-about = تعذّر الوصول إلى الخادم. يعمل «جهاز واحد» والدروس من دونه.
no-thanks = لا، شكرًا
second-game-by-queue = ما زلت في مباراة مع آخرين، وستستمر في هذه الأثناء.
no-live-games = لا أحد يلعب الآن مباراة سريعة أو في غرفة معروضة.

## The board

confirm-wall = الجدار <b>{ $move }</b>. اضبطه ثم أكّد.
confirm-step = خطوة إلى <b>{ $move }</b>؟ أكّدها.
rotate = أدِر
confirm = أكّد
aimed-wall = الجدار { $move }.
aimed-step = { $move }.
enter-plays-it = اضغط Enter لتلعبها.
board = الرقعة
board-pawn = { $colour } { $square }
board-pawn-out = { $colour } خرج
board-position = البيادق: { $pawns }. الجدران: { $walls }.
board-position-no-walls = البيادق: { $pawns }. لا جدران.

## A game

taken-back-and-finished = تراجعت عن هذه النقلة من قبل وأنهيت تلك المباراة. استخدم «العب من هنا» في المراجعة.
taken-back-before = تراجعت عن هذه النقلة من قبل. استمرت هذه المباراة من هناك.
take-my-seat-back = استعد مقعدك
hint-taken-over = نفد وقتك مرتين، فأخذ الحاسوب مقعدك.
go-on-offline-hint = تعذّر الوصول إلى الخادم.
sending-your-move = نرسل نقلتك…
hint-reconnecting = نعيد الاتصال. إن كان الخادم متوقفًا فلن تخسر وقتًا.
hint-clocks-wait = الساعات تنتظر عودة لاعب.
hint-out = نفد وقتك. يتابع الآخرون اللعب.
hint-no-show = لم يحضر منافسك. العب نقلة لتفوز.
hint-first-move = العب نقلتك الأولى في وقتها وإلا خسرت.
wait-for-your-turn = انتظر دورك.
hint-given-up = تركت مقعدك، وأنت تشاهد الآن.
hint-host = أنت المضيف، وتشاهد الآن.
you-are-watching = أنت تشاهد.
it-is-not-your-turn = ليس دورك.
type-a-move = اكتب نقلة
type-a-move-example = اكتب نقلة: e2 أو e3h
send = أرسل
offered = تم الطلب
spoken-turn = دور { $name }.
spoken-steps = الخطوات: { $squares }.
spoken-no-steps = لا خطوات متاحة.
time-is-short = الوقت ينفد.
this-game-has-no-clock = هذه المباراة بلا ساعة.
leaving-can-wait = لتكمل لاحقًا، أغلق الصفحة فقط.
leave-this-game = أتغادر هذه المباراة؟
resign-this-game = أتستسلم في هذه المباراة؟
end-this-game-for-everyone = أتنهي المباراة للجميع؟
end-game-consequence = تنتهي فورًا بلا فائز.
leaving-loses-rated = ستخسر ويفوز { $name }. وسينخفض تصنيفك.
leaving-loses = ستخسر ويفوز { $name }.
leaving-wins = لم يحضر منافسك، فأنت الفائز.
leaving-ends-game = تنتهي المباراة للجميع بلا فائز.
leaving-gives-seat = يأخذ الحاسوب مقعدك ويتابع الآخرون. لن تستطيع استعادته.
leaving-changes-nothing = خرجت من اللعب أصلًا، فلن يتغير شيء للآخرين.
offer-a-draw = اعرض التعادل
withdraw-offer = اسحب العرض
accept-draw = اقبل التعادل
draw-offer = يعرض { $name } التعادل.
draw-offer-to-you = يعرض { $name } التعادل. أجب أدناه أو العب لترفض.
said = { $name }: «{ $phrase }»
said-you = أنت: «{ $phrase }»
phrase-hello = مرحبًا
phrase-good_luck = حظًا موفقًا
phrase-have_fun = استمتع
phrase-nice_move = نقلة جميلة
phrase-nice_wall = جدار ذكي
phrase-oops = أوه!
phrase-thanks = شكرًا
phrase-be_right_back = سأعود حالًا
phrase-good_game = مباراة ممتعة
phrase-well_played = أحسنت
phrase-one_more = مرة أخرى؟
phrase-goodbye = إلى اللقاء
say = قل
phrase-not-sent = لم تُرسل العبارة لأن الاتصال مقطوع.
show-others-phrases = إظهار عبارات الآخرين
timeout-warning =
    { $cost ->
        [game] إن تكرر ذلك في دورك التالي خسرت.
       *[seat] إن تكرر ذلك في دورك التالي أخذ الحاسوب مقعدك.
    }
you-lost = خسرت.
your-pawn-won-without-you = فاز بيدقك من دونك.
place-shared = تتقاسم المركز { $place } من { $count }.
place-own = جئت في المركز { $place } من { $count }.
ended-unrated = غير مصنّفة: انتهت قبل أن يلعب الطرفان.
ended-by-operator = أنهى مدير الخادم هذه المباراة.
ended-by-organiser = أنهى المنظم هذه المباراة. تبيّن البطولة كيف تُحتسب.
ended-by-no-show = لم يلعب أحد نقلته الأولى في وقتها.
ended-by-host = أنهى مضيف الغرفة هذه المباراة.
ended-by-agreement = اتفق اللاعبان على ذلك.
ended-by-leaving = غادر { $name }، فانتهت المباراة للجميع.
ended-by-leaving-you = غادرت، فانتهت المباراة للجميع.
others-lost =
    { $reason ->
        [bank] نفد وقت الآخرين جميعًا.
        [no_show] لم يلعب أي من الآخرين نقلته الأولى في وقتها.
       *[left] غادر الآخرون جميعًا.
    }
others-lost-to =
    { $reason ->
        [bank] نفد وقت الآخرين جميعًا، ففاز { $name }.
        [no_show] لم يلعب أي من الآخرين نقلته الأولى في وقتها، ففاز { $name }.
       *[left] غادر الآخرون جميعًا، ففاز { $name }.
    }
you-lost-to =
    { $reason ->
        [timeouts] نفد وقت دورك مرتين متتاليتين، ففاز { $name }.
        [bank] استهلكت وقتك كله، ففاز { $name }.
        [resigned] استسلمت، ففاز { $name }.
        [no_show] لم تلعب نقلتك الأولى في وقتها، ففاز { $name }.
       *[left] غادرت المباراة، ففاز { $name }.
    }
rival-lost =
    { $reason ->
        [timeouts] نفد وقت دور { $name } مرتين متتاليتين.
        [bank] استهلك { $name } وقته كله.
        [resigned] استسلم { $name }.
        [no_show] لم يلعب { $name } نقلته الأولى في وقتها.
       *[left] غادر { $name } المباراة.
    }
stand-in-reached-goal = الحاسوب الذي حلّ محل { $name } وصل إلى الهدف أولًا.
stand-in-reached-goal-you = الحاسوب الذي حلّ محلك وصل إلى الهدف أولًا.
won-by-timeouts = لُعبت كل نقلاته تلقائيًا عند نفاد الوقت.
reached-goal = وصل { $name } إلى الهدف أولًا.
reached-goal-you = وصلت إلى الهدف أولًا.
title-take-seat-back = استعد مقعدك
watching = تشاهد الآن
waiting-for-you = بانتظارك
waiting-for-a-player = بانتظار لاعب
time-until-computers = الوقت حتى يتابع الحاسوب اللعب
time-for-this-turn = وقت هذا الدور
seat-left = غادر
stand-in = بديل
link-to-watch = رابط المشاهدة
vibrate = الاهتزاز
moves-so-far = النقلات حتى الآن
no-moves-yet = لا نقلات بعد.
told-is-back = عاد { $name }.
told-lost-connection = انقطع اتصال { $name }.
told-draw-offered = عرض { $name } التعادل.
told-draw-offered-you = عرضت التعادل.
told-draw-declined = رفض { $name } التعادل.
told-draw-declined-you = رفضت التعادل.
told-draw-withdrawn = سحب { $name } عرض التعادل.
told-draw-withdrawn-you = سحبت عرض التعادل.
told-seat-playing = استعاد { $name } مقعده.
told-seat-playing-you = استعدت مقعدك.
told-seat-taken_over = نفد وقت { $name } مجددًا، فأخذ الحاسوب مقعده.
told-seat-taken_over-you = نفد وقتك مجددًا، فأخذ الحاسوب مقعدك.
told-seat-left = غادر { $name } المباراة.
told-seat-left-you = غادرت المباراة.
told-seat-replaced = غادر { $name } المباراة، وأخذ الحاسوب مقعده.
told-seat-replaced-you = غادرت المباراة، وأخذ الحاسوب مقعدك.
told-seat-out = لم يعد بإمكان { $name } اللعب في هذه المباراة.
told-seat-out-you = لم يعد بإمكانك اللعب في هذه المباراة.
told-out = استهلك { $name } وقته كله.
told-out-you = استهلكت وقتك كله.
told-timeout = نفد وقت { $name }، فلُعبت <b>{ $move }</b> نيابة عنه.
told-timeout-you = نفد وقتك، فلُعبت <b>{ $move }</b> نيابة عنك.
told-pass = لم يجد { $name } نقلة، ففاته الدور.
told-pass-you = لم تجد نقلة، ففاتك الدور.
told-stand-in-wall = وضع بديلك جدارًا في <b>{ $move }</b>.
told-stand-in-step = انتقل بديلك إلى <b>{ $move }</b>.
told-wall = وضع { $name } جدارًا في <b>{ $move }</b>.
told-wall-you = وضعت جدارًا في <b>{ $move }</b>.
wins = فاز { $name }!
wins-you = لقد فزت!
new-rating = { $name }: { $change }
new-rating-you = تصنيفك: { $change }

## With no network

go-on-offline = تابع دون اتصال
go-on-offline-why = يمكن متابعة هذه المباراة من دون الخادم. ستُحفظ على هذا الجهاز وتكون بلا ساعة.
local-games = محفوظة على هذا الجهاز
local-delete-question = أتحذف هذه المباراة؟
local-delete-consequence = ليست محفوظة في مكان آخر. نزّل سجلها أولًا إن أردت الاحتفاظ بها.
local-delete = احذف
local-missing = هذه المباراة ليست في هذا المتصفح. المباراة التي تبدأ دون اتصال تُحفظ على جهازها فقط.
local-about = هذه المباراة محفوظة على هذا الجهاز فقط، وهي بلا ساعة.

## Rules, hints, the tutorial and tips

thinking = أفكّر…
hint-chance = فرصة الفوز: { $chance }.
engine-is-off = التلميحات والتحليل متوقفة حتى تنتهي مباراتك المؤقتة مع الآخرين.
lesson-step-title = الخطوة
lesson-step-task = أنت البيدق الدائري. صِل إلى الصف الأعلى أولًا لتفوز. انتقل إلى مربع معلَّم.
lesson-step-praise = أحسنت. يتحرك البيدق مربعًا واحدًا في كل دور.
lesson-step-advice = اختر مربعًا معلَّمًا.
lesson-wall-title = الجدار
lesson-wall-task = بدل الخطوة يمكنك وضع جدار. اختر فراغًا يقطع طريق الفيروزي المنقّط.
lesson-wall-praise = على الفيروزي الآن أن يلتفّ. جدرانك قليلة.
lesson-wall-advice = لم يطُل طريق الفيروزي. ضع جدارًا يقطعه.
lesson-jump-title = القفز
lesson-jump-task = إذا وقف بيدق في طريقك فيمكنك القفز فوقه. اقفز فوق الفيروزي.
lesson-jump-praise = مربعان في دور واحد.
lesson-jump-advice = اختر المربع المعلَّم خلف الفيروزي.
lesson-side-step-title = الالتفاف
lesson-side-step-task = الجدار خلف الفيروزي يمنع القفز. عندها يمكنك الذهاب إلى أحد جانبيه.
lesson-side-step-praise = هذه هي الطريقة الوحيدة للتحرك قطريًا.
lesson-side-step-advice = اختر مربعًا معلَّمًا بجانب الفيروزي.
lesson-no-way-out-title = لا مخرج؟
lesson-no-way-out-task = جدار آخر سيحبس الفيروزي. جرّب وضع جدار على العلامة.
lesson-no-way-out-praise = مرفوض: يجب أن يبقى لكل بيدق طريق إلى هدفه.
lesson-no-way-out-advice = اختر الفراغ المعلَّم بالرقم 1.
lesson-race-title = اربح السباق
lesson-race-task = يحتاج الفيروزي إلى خطوتين وتحتاج أنت إلى ثلاث. أطِل طريقه ثم اركض.
lesson-race-praise = لقد فزت! في ألعاب أخرى يكون الهدف هو الوسط.
lesson-race-advice = سبقك الفيروزي. ابدأ بجدار تحته مباشرة.
rules-walls = الجدران
rules-walls-text = يوضع الجدار في الفراغات بين المربعات، ويبقى طوال المباراة. لا يجوز أن يغطي جدارًا آخر أو يقطعه، ولا أن يسدّ آخر طريق لبيدق إلى هدفه.
rules-jumps = القفز
rules-jumps-text = يمكنك القفز باستقامة فوق بيدق يجاورك. وإن كان خلفه جدار أو حافة الرقعة أو بيدق آخر، فيمكنك الانتقال إلى أحد جانبيه. لا يعبر أي بيدق جدارًا.
rules-no-move = لا نقلة
rules-no-move-text = إن لم تستطع أن تخطو ولا أن تضع جدارًا، فاتك الدور تلقائيًا.
rules-rated = المباراة السريعة بين شخصين مصنّفة. وتبيّن شاشة المباراة ذلك.
rules-not-rated = لا تُصنَّف إلا مباريات اللاعبَين الاثنين.
play-this-game = العب هذه اللعبة
tip-count-title = عُدّ الخطوات
tip-count-text = قبل كل نقلة، عُدّ الخطوات التي يحتاجها كل بيدق. إن كان الدور لك ولا تحتاج أكثر من منافسك فأنت متقدم. وإذا نفدت جدران منافسك فاركض فقط.
tip-count-task = يحتاج كل منكما إلى ثلاث خطوات، ولا جدران لدى أحد. فُز.
tip-count-answer = انتقل إلى e7. أي نقلة لا تقرّبك تعطي الصدارة للفيروزي.
tip-keep-title = احتفظ ببعض الجدران
tip-keep-text = من يملك آخر الجدران يختار لها أفضل الأماكن ولا يخشى الرد. ويمكنه الفوز ولو كان متأخرًا جدًا.
tip-keep-task = الفيروزي متقدم كثيرًا، لكنك وحدك تملك جدرانًا. أوقفه.
tip-keep-answer = الجدار h1h يوقف الفيروزي. ثم تبعده جدرانك الأخرى عن هدفه.
tip-corridor-title = اجعل لجدارك قيمة
tip-corridor-text = الجدار يكلّفك دورًا، فلا فائدة منه إن زاد خطوة واحدة فقط. دع منافسك يدخل ممرًا، ثم سُدّ آخره.
tip-corridor-task = جدار واحد يطيل طريق الفيروزي كثيرًا. اعثر عليه.
tip-corridor-answer = جدار في a6h أو a7h أو a8h يسدّ الجهة اليسرى، فيضطر الفيروزي إلى دورة كاملة.
tip-guard-title = احمِ طريقك
tip-guard-text = لا يجوز لجدار أن يسدّ آخر طريق لبيدق. فإذا سددت طريقك الطويل بنفسك لم يستطع أحد سدّ القصير.
tip-guard-task = يستعد الفيروزي لإرسالك في الطريق الطويل. امنعه.
tip-guard-answer = جدار مثل a6h يسدّ طريقك الطويل. إن انتقلت إلى c7 أولًا لعب الفيروزي b7v.
tip-leader-title = راقب المتصدر
tip-leader-text = حين يلعب أربعة، انظر أولًا من سيفوز قريبًا. إن لم يلعب أحد غيرك قبل ذلك البيدق فعليك إيقافه بنفسك.
tip-leader-task = القلب على بعد خطوة من التاج، ودوره بعدك.
tip-leader-answer = ضع جدارًا بين القلب والتاج: d4v أو d5v.
tip-jump-title = ابحث عن قفزة
tip-jump-text = تتزاحم أربعة بيادق في الوسط، فكثيرًا ما يجاورك منافس. القفزة تقطع مربعين في دور واحد. وإن كان خلفه جدار فيمكنك الذهاب إلى أحد جانبيه.
tip-jump-task = منافسان على بعد خطوة من التاج. اسبقهما إليه.
tip-jump-answer = الجدار خلف القلب يمنع القفز المستقيم، فالتفّ إلى e5.
tip-no-jump-title = لا تهدِ أحدًا قفزة
tip-no-jump-text = يلعب ثلاثة منافسين قبل أن يعود دورك. قبل أن تقف بجانب أحدهم انظر إلى أين يمكنه القفز.
tip-no-jump-task = أنت على بعد خطوتين من التاج، لكن الخطوة الواضحة تخسر. جد نقلة أفضل.
tip-no-jump-answer = في d5 سيقفز القلب فوقك ويفوز. امنعه أولًا بالجدار c4v أو c5v.
tip-two-title = عطّل اثنين بجدار
tip-two-text = لديك خمسة جدران وثلاثة منافسين. تلتقي طرقهم قرب الوسط، فابحث عن جدار يقطع اثنين منها ولا يقطع طريقك.
tip-two-task = جدار واحد يطيل طريقَي منافسَين ويترك طريقك كما هو. اعثر عليه.
tip-two-answer = الجدار e4v يرسل المربع والمثلث كليهما في الطريق الطويل.
strategy-intro = أولًا <a>تعلّم القواعد</a>. في كل وضعية هنا، الدور للبيدق الذي يلعب نحو الأعلى.
try-tip-named = جرّبها: { $title }
try-tip = جرّبها
no-such-tip = لا توجد وضعية كهذه.
try-tip-right = نعم. { $answer }
try-tip-wrong = هناك نقلة أفضل. تراجع وحاول مجددًا.
next-tip = النصيحة التالية
show-the-answer = أظهر الجواب
all-tips = كل النصائح
trial-invitation = العب عن { $colour }، وسيردّ الحاسوب.
line-move = { $colour } { $move }
trial-winner = فاز { $colour }.
trial-chance = فرصة { $colour }: { $chance }.
trial-answers = ردّ الحاسوب: { $moves }.
learn-to-play = تعلّم اللعب
tutorial-progress = { $number } من { $count }: { $title }
skip-this-one = تخطَّ هذا
play-a-computer = العب ضد الحاسوب
move-wall = الجدار { $move }
move-out = خروج
move-pass = تمرير
line-move-you = أنت { $move }
advice-hint =
    { $kind ->
        [step] تلميح: انتقل إلى { $move }.
       *[other] تلميح: { $move }.
    }
advice-better =
    { $kind ->
        [step] الأفضل: الانتقال إلى { $move }.
       *[other] الأفضل: { $move }.
    }
advice-then = ثم ربما { $moves }.

## Reviews and records

the-analysis-is-done = اكتمل التحليل.
file-too-large = الملف كبير جدًا. تفتح الصفحة حتى { $megabytes } ميغابايت.
file-empty = الملف فارغ. في السجل نقلات مثل e2 وe8.
file-unreadable = تعذّرت قراءة الملف. اختره مجددًا.
record-needs-server = تعذّر الوصول إلى الخادم. من دونه تفتح الصفحة السجلات كما حُفظت فقط.
record-too-long = هذا أطول من أن يكون سجل مباراة.
chances-range = { $colour } من { $from } إلى { $to }
chances-graph = فرص الفوز: { $ranges }.
chances-unknown = فرص الفوز: غير معروفة بعد.
record-paste = الصق سجلًا، أو اكتب النقلات
record-any-game = حسب السجل أو نقلاته
open-a-file = افتح ملفًا
judged-move =
    { $verdict ->
        [inaccuracy] { $move }، وهي غير دقيقة
        [blunder] { $move }، وهي خطأ فادح
       *[mistake] { $move }، وهي خطأ
    }
judged = لعب { $name } { $move }: من { $from } إلى { $to }.
judged-you = لعبت { $move }: من { $from } إلى { $to }.
opinion-withheld = لا تقييم: هذه الوضعية قريبة من مباراة تلعبها الآن.
your-chance = فرصتك في الفوز: { $chance }.
chance-of = { $colour } { $chance }
chances-of-all = { $chances }.
analyse-this-game = حلّل هذه المباراة
analysis-withheld = استُبعدت النقلات القريبة من مباراة تلعبها الآن.
no-turning-point = لم تحسم نقلة واحدة هذه المباراة.
analysed-so-far = النقلات المحلَّلة: { $done } من { $count }…
turning-point = نقطة التحول
better-move = نقلة أفضل
against-whom = ضد
record-skipped = تم تخطّيها لأنها ليست نقلات: { $lines }
quoted = «{ $text }»
record-number = السجل { $number } من { $count }
previous-record = السجل السابق
next-record = السجل التالي
analysis-after-the-end = يمكن تحليل هذه المباراة بعد انتهائها.
spoken-move = النقلة { $number }: { $move }
the-start = البداية
before-move = قبل النقلة { $number }
place-and-opinion = { $place }. { $opinion }
ending-timeouts = نفد وقت دور لاعب مرتين متتاليتين.
ending-bank = نفد وقت الآخرين جميعًا.
ending-left = غادر لاعب المباراة.
ending-resigned = استسلم لاعب.
ending-agreed = اتفق اللاعبان على ذلك.
ending-no-show = لم يحضر لاعب.
open-another-record = افتح سجلًا آخر
try-a-move = جرّب نقلة
try-your-own-moves = جرّب نقلاتك
review-instead = { $name }: بدل { $move }
review-played = { $name }: { $move }
move-of = النقلة { $number } من { $count }
to-the-start = إلى البداية
to-the-end = إلى النهاية
moves = النقلات
verdict-inaccuracy = نقلة غير دقيقة
verdict-mistake = خطأ
verdict-blunder = خطأ فادح

## Puzzles

solved = تم الحل
solution = الحل
daily-puzzle-new = جد النقلة الفائزة.
daily-puzzle-solved = حللته. عُد غدًا.
daily-puzzle-missed = لم تُصب. انظر مرة أخرى.
daily-puzzle = لغز اليوم
find-win-at = جد الفوز في النقلة { $number }
wins-that-you-missed = فرص فوز فاتتك
can-you-find-the-win = هل تجد الفوز؟
no-puzzle-left = لم تبقَ ألغاز
no-puzzle-left-text = جرّبت كل ألغاز هذا النوع. اختر فكرة أو لعبة أخرى.
theme-any = الكل
theme-block = سدّ الطريق
theme-guard = حماية طريقك
theme-last_moment = في اللحظة الأخيرة
theme-two_walls = جداران
theme-sacrifice = إطالة الطريقين
theme-waiting = جدار هادئ
theme-jump = القفز إلى الأمام
theme-deny_jump = منع قفزة
theme-step_back = خطوة للخلف أو للجانب
theme-long = سلسلة طويلة
your-puzzles = ألغازك
this-puzzle = هذا اللغز
choose-your-puzzles = اختر ألغازك
puzzle-rated = تصنيفه { $rating }
puzzle-is-own = أنت وحدك تستطيع فتح هذا اللغز، وهو غير مصنّف.
puzzle-was-tried = جرّبت هذا اللغز من قبل، لذلك هو غير مصنّف.
share-this-puzzle = شارك هذا اللغز
your-rating = تصنيفك
your-rating-change = التغيّر في تصنيفك:
streak = السلسلة
best-streak = أفضل سلسلة
puzzle-graph = تغيّر تصنيفك في الألغاز من { $from } إلى { $to }.
rival = المنافس
give-up = استسلم
skip = تخطَّ
next-puzzle = اللغز التالي
not-that-move = ليست هذه النقلة
the-solution = الحل
keep-going = واصل
a-win-you-missed = فوز فاتك
find-the-win = جد الفوز
puzzle-solved-text = من هنا، يكفي السير في أقصر طريق لتفوز.
puzzle-loses =
    { $kind ->
        [wall] يضع منافسك الجدار { $move } ويصل أولًا.
       *[step] ينتقل منافسك إلى { $move } ويصل أولًا.
    }
puzzle-slower =
    { $kind ->
        [wall] يضع منافسك الجدار { $move } فيضيع فوزك السريع.
       *[step] ينتقل منافسك إلى { $move } فيضيع فوزك السريع.
    }
checking = نتحقق…
puzzle-task = السير في أقصر طريق يخسر. فما الذي يفوز؟
puzzle-right =
    { $kind ->
        [wall] صحيح. يضع منافسك الجدار { $move }. وماذا الآن؟
       *[step] صحيح. ينتقل منافسك إلى { $move }. وماذا الآن؟
    }
the-puzzles-position = وضعية اللغز.
solution-last =
    { $kind ->
        [wall] تضع الجدار { $move }. ومن هنا يكفي السير.
       *[step] تنتقل إلى { $move }. ومن هنا يكفي السير.
    }
solution-yours =
    { $kind ->
        [wall] { $number } من { $count }: تضع الجدار { $move }.
       *[step] { $number } من { $count }: تنتقل إلى { $move }.
    }
solution-rivals =
    { $kind ->
        [wall] { $number } من { $count }: يضع منافسك الجدار { $move }.
       *[step] { $number } من { $count }: ينتقل منافسك إلى { $move }.
    }

## The lobby and challenges

second-game-by-challenge = ما زلت في مباراة أخرى، وساعتها تعمل في هذه الأثناء.
accept = اقبل
challenge-closes-in = ينتهي بعد { $time }.
waiting-for-name = بانتظار { $name }
waiting-for-opponent = بانتظار منافس
challenges-you = { $name } يتحداك
challenges-other = { $name } يتحدى { $other }
challenge-is-listed = إنه في الردهة باسمك. ويمكنك أيضًا إرسال رابطه.
challenge-send-link = أرسل هذا الرابط. أول من يقبل يلعب معك.
challenge-daily-wait = يمكنك إغلاق الصفحة. تبدأ المباراة عند قبول التحدي.
challenge-keep-open = أبقِ الموقع مفتوحًا على أي شاشة. سننبّهك عند بدء المباراة.
challenge-for-another = هذا التحدي للاعب آخر.
challenge-over =
    { $status ->
        [accepted] قُبل هذا التحدي
        [declined] رُفض هذا التحدي
        [expired] انتهت مدة هذا التحدي
       *[cancelled] أُلغي هذا التحدي
    }
challenge-to-you = تحدٍّ لك
your-challenge = تحدّيك
cancel-the-challenge = ألغِ التحدي
fact-public = علنية
spoken-challenge = { $name } يتحداك. اقبل أو ارفض في أعلى الصفحة.
name-declined = رفض { $name }.
your-challenge-has-expired = انتهت مدة تحدّيك.
count-online = المتصلون: { $count }
count-open-games =
    { $count ->
        [zero] لا مباريات مفتوحة
        [one] مباراة مفتوحة
        [two] مباراتان مفتوحتان
        [few] { $count } مباريات مفتوحة
        [many] { $count } مباراة مفتوحة
       *[other] { $count } مباراة مفتوحة
    }
reconnecting = نعيد الاتصال…
no-open-games-just-now = لا مباريات مفتوحة الآن.
lobby-post-one = انشر تحديًا لأول من يأتي.
lobby-names-public = إذا انضممت إلى مباراة معروضة ظهر اسمك للجميع.
count-waiting = المنتظرون: { $count }
fact-to-you = لك
seated-of-seats = الجالسون: { $count } من { $seats }
the-lobby = الردهة
by-link = برابط
not-rated = غير مصنّفة
not-rated-no-clock = لا تصنيف بلا ساعة
send-the-challenge = أرسل التحدي
post-in-the-lobby = انشر في الردهة
get-a-link = أنشئ رابطًا
challenge-name = تحدَّ { $name }
challenge-offline-player = هذا اللاعب غير متصل. ينتظر التحدي اليومي 14 يومًا، وغيره 30 دقيقة.
challenge-program = هذا برنامج. يرفض اللعبة أو الساعة التي لا يلعب بها. وإن كان مشغولًا ردّ عند انتهاء إحدى مبارياته.
game-is-private = لن تظهر هذه المباراة في أي قائمة علنية.
waiting-for-people = بانتظار أشخاص
wait-about = تنتظر حتى 30 دقيقة ما دام الموقع مفتوحًا، وسننبّهك عند بدء مباراتك.
play-the-computer-meanwhile = العب ضد الحاسوب ريثما تنتظر
wait-meanwhile-about = تلك المباراة بلا ساعة، فيمكنك العودة إليها لاحقًا.
see-the-lobby = اذهب إلى الردهة
stop-waiting = أوقف الانتظار
rematch = مباراة الرد
game-is-rated = تظهر المباراة المصنّفة في ملفك، فيظهر اسمك للجميع.

## Rooms and the queue

room-has-closed = أُغلقت الغرفة { $code }.
removed-from-room = أزالك المضيف من الغرفة { $code }.
spoken-game-begun = بدأت مباراتك. رابطها في أعلى الصفحة.
title-challenged = وصلك تحدٍّ
title-game-begun = بدأت مباراتك
game-begun = بدأت المباراة
your-room = غرفتك
still-waiting = ما زلت تنتظر
close-open-room = أتغلق غرفتك المفتوحة؟
leave-open-room = أتغادر غرفتك المفتوحة؟
one-wait-only = يمكنك الانتظار في مكان واحد فقط، وأنت في الغرفة { $code }.
close-it = أغلقها
leave-it = غادرها
code-field = رمز الغرفة أو البطولة
join-about = اكتب رمز غرفة أو بطولة، أو الصق رابطها.
join-no-code = ليس معك رمز؟ <a>افتح غرفتك الخاصة</a>.
their-room-is-full = غرفتهم ممتلئة.
others-have-gone-on = لقد بدؤوا من دونك.
others-removed-you = أزالك المضيف من غرفتهم.
you-cannot-join-the-others = لا يمكنك الانضمام إلى الآخرين
open-a-new-room = افتح غرفة جديدة
queue-ended = لم تعد تنتظر مباراة. حاول مجددًا.
match-found = وجدنا مباراة. <a>اذهب إلى مباراتك</a>
finding-a-match = نبحث عن منافس
already-playing = تلعب بالفعل
time-waited = مدة الانتظار
queue-about = إن لم يحضر عدد كافٍ أخذ الحاسوب المقاعد الفارغة.
in-a-quick-match = أنت في مباراة سريعة بالفعل
in-a-quick-match-text = أنهِها أو غادرها قبل أن تبحث عن أخرى.
its-host-left = غادر مضيفها.
room-expired = لم تبدأ في وقتها.
back-to-the-last-game = عودة إلى المباراة السابقة
this-room-has-closed = أُغلقت هذه الغرفة
not-in-room = لست في هذه الغرفة
not-in-room-why = أزالك المضيف، فلا يمكنك الانضمام إليها مجددًا.
this-game-has-started = بدأت هذه المباراة
you-can-still-watch-it = ما زال بإمكانك مشاهدتها.
left-out =
    { $cause ->
        [left] غادر { $name } المباراة السابقة، وما زال يمكنه الانضمام.
        [waiting] ينتظر { $name } مباراة أخرى، وما زال يمكنه الانضمام.
        [playing] يلعب { $name } مباراة أخرى، وما زال يمكنه الانضمام.
       *[away] كان { $name } غائبًا، وما زال يمكنه الانضمام.
    }
room-starts-when-full = تبدأ تلقائيًا عند امتلائها.
room-computers = يأخذ الحاسوب ({ $level }) المقاعد الفارغة.
room-closes-in = تُغلق الغرفة بعد { $time }.
room-daily-wait = يمكنك إغلاق الصفحة. ستجد الغرفة ثم مباراتها في الشاشة الأولى.
fact-host-does-not-play = المضيف لا يلعب
fact-hints-allowed = التلميحات مسموحة
fact-locked = مقفلة
fact-listed = معروضة، والأسماء علنية
empty-seat = مقعد فارغ
room-waits-for-players = بانتظار اللاعبين…
room-waits-for-host = بانتظار أن يبدأ المضيف…
lock-the-room = قفل الغرفة
start-when-full = البدء عند الامتلاء
room-locked-to-you = قفل المضيف هذه الغرفة. ابقَ هنا لتنضم إن فتحها، أو لتشاهد.
room-full-to-you = هذه الغرفة ممتلئة. ابقَ هنا لتأخذ مقعدًا إن فرغ، أو لتشاهد.
room-is-locked = هذه الغرفة مقفلة
room-is-locked-text = لا يمكن لأحد الانضمام حتى يفتحها المضيف.
invite-friends = ادعُ أصدقاءك
room-code = رمز الغرفة
room-qr-code = رمز QR لرابط الغرفة
close-this-room = أتغلق هذه الغرفة؟
close-room-consequence = أنت مضيفها، فستُغلق للجميع إذا غادرت.
remove-member-consequence = لن يستطيع الانضمام إلى هذه الغرفة مجددًا، ولا إلى غرف «العب مجددًا» بعدها.
name-joined = انضم { $name }.

## Daily games

clear-these-results = أخفِ هذه النتائج
ended-while-away = انتهت في غيابك
more-results =
    { $count ->
        [zero] لا نتائج أخرى
        [one] نتيجة أخرى
        [two] نتيجتان أخريان
        [few] { $count } نتائج أخرى
        [many] { $count } نتيجة أخرى
       *[other] { $count } نتيجة أخرى
    }
waiting-for-players = بانتظار اللاعبين
more-rooms =
    { $count ->
        [zero] لا غرف أخرى
        [one] غرفة أخرى
        [two] غرفتان أخريان
        [few] { $count } غرف أخرى
        [many] { $count } غرفة أخرى
       *[other] { $count } غرفة أخرى
    }
players-of-seats = اللاعبون: { $count } من { $seats }
all-your-games = كل مبارياتك
next-game-of = المباراة التالية ({ $count })
next-game = المباراة التالية

## Notifications

push-failed = تعذّر تشغيل الإشعارات في هذا المتصفح.
push-blocked = يمنع هذا المتصفح إشعارات هذا الموقع. اسمح بها من إعداداته.
notifications-are-on = الإشعارات مفعّلة.
notify-me = نبّهني
push-impossible = لا يستطيع هذا المتصفح تلقّيها من هذا الموقع.
notify-me-on-this-device = نبّهني على هذا الجهاز
notifications = الإشعارات
push-about = عند وصول تحدٍّ، وعند دورك في مباراة يومية، وحين يوشك وقتها على النفاد.
push-challenge = تحدٍّ جديد
push-challenge-body = يريد { $names } أن يلعب معك.
push-time-low = وقتك يوشك على النفاد
push-against = ضد { $names }.
push-against-with-time = ضد { $names }. الوقت المتبقي لنقلتك: { $time }.

## Profiles and ratings

rating-graph = التصنيف من { $from } إلى { $to }، وعدد المباريات { $count }. أدناه { $lowest } وأعلاه { $highest }.
show-older-games = أظهر مباريات أقدم
fact-against = ضد { $name }
fact-separator = ،{ " " }
fact-rating = التصنيف { $change }
fact-from-a-position = من وضعية
count-takebacks =
    { $count ->
        [zero] بلا تراجع
        [one] تراجع واحد
        [two] تراجعان
        [few] { $count } تراجعات
        [many] { $count } تراجعًا
       *[other] { $count } تراجع
    }
fact-with-hints = بتلميحات
leaderboard-about = لكل سرعة تصنيفاتها. وتُحسب المباراة السريعة بين شخصين ضمن العادية.
speed = السرعة
nobody-is-rated-yet = لا أحد مصنّف بعد.
leaderboard-programs = تصنيفات الحاسوب ثابتة. يمكنك تحدي برنامج ما دام متصلًا.
played-before = لعبت من قبل؟
plays-as = يلعب هذا المتصفح باسم <b>{ $name }</b>.
public-profile = الملف العلني
finished-games = المنتهية
games-that-you-hosted = مباريات استضفتها
you-play-as = تلعب باسم { $name }.
rename = غيّر الاسم
profile-type-code = اكتب رمز استرداد، أو رمزًا من جهاز آخر، لتكون ذلك اللاعب هنا.
not-online = غير متصل
won-and-lost = فوز: <b>{ $won }</b> · خسارة: <b>{ $lost }</b>
with-no-winner = بلا فائز: <b>{ $count }</b>
provisional = مبدئي
provisional-about = علامة الاستفهام تعني أن التصنيف مبدئي: المباريات أقل من أن يُوثق به. ويأتي ترتيبه بعد الآخرين.
rating-kind =
    { $speed ->
        [blitz] { $game } خاطفة
        [daily] { $game } يومية
       *[standard] { $game } عادية
    }
count-games =
    { $count ->
        [zero] لا مباريات
        [one] مباراة واحدة
        [two] مباراتان
        [few] { $count } مباريات
        [many] { $count } مباراة
       *[other] { $count } مباراة
    }

## Follows and blocks

people-none = يظهر هنا من تلعب معهم. تابع أحدهم من ملفه لتعرف متى يكون متصلًا.
block-again = احظر مجددًا
unblock = ارفع الحظر
following = تتابعهم
played-lately = لعبت معهم مؤخرًا
blocked-players = المحظورون
block-question = أتحظر { $name }؟
block-consequence = لن نجمعكما في مباراة، ولن يستطيع أحدكما تحدي الآخر أو دخول غرفه. ولن نخبره بذلك.
blocked = محظور
unfollow = ألغِ المتابعة
follow = تابع
score-against = نتيجتك: فوز <b>{ $ahead }</b> · خسارة <b>{ $behind }</b> · تعادل <b>{ $level }</b>

## Devices, codes and data

banned-heading = أنت موقوف في هذا الخادم
banned-why = أوقف مدير الخادم لاعبك. إذا رفع الإيقاف أمكن لهذا المتصفح اللعب مجددًا.
now-plays-as = يلعب هذا المتصفح الآن باسم { $name }.
link-or-recovery-code = رابط أو رمز استرداد
link-this-device = اربط هذا الجهاز
use-this-code = استخدم هذا الرمز
device-label = { $browser } على { $system }
device-unknown = جهاز غير معروف
device-linked = تم ربط { $device }.
device-removed = أُزيل { $device }.
recovery-in-doubt = قد يعرف صاحب الجهاز المُزال رمز استردادك فيعود به. أنشئ رمزًا جديدًا لتمنع ذلك.
devices = الأجهزة
recovery-code = رمز الاسترداد
recovery-have = لديك رمز.
recovery-none = ليس لديك رمز بعد.
recovery-purpose = يعيد إليك مبارياتك وتصنيفاتك إذا فقدت أجهزتك أو مسحت بيانات المتصفح.
make-a-new-recovery-code = أنشئ رمز استرداد جديدًا
make-a-recovery-code = أنشئ رمز استرداد
device-last-used = آخر استخدام: { $date }
this-device = هذا الجهاز
device-added = أُضيف في { $date }
sign-out = سجّل الخروج
sign-out-last-device = ليس لديك رمز استرداد ولا جهاز آخر، فستفقد مبارياتك وتصنيفاتك إلى الأبد.
sign-out-way-back = لتعود ستحتاج إلى رمز الاسترداد أو إلى رابط من جهاز آخر.
sign-out-of-this-device = أتسجّل الخروج من هذا الجهاز؟
remove-device-consequence = لن يستطيع اللعب باسمك بعد الآن. وتتوقف الروابط غير المستخدمة أيضًا.
link-warning = سيلعب هذا المتصفح باسم اللاعب الذي أنشأ الرابط. تابع فقط إن كنت أنت من أنشأه.
link-type-code = اكتب رمز الاسترداد، أو الرمز الذي يظهر على جهازك الآخر في «مبارياتك».
link-a-device = اربط جهازًا
play-on-this-device-too = العب على هذا الجهاز أيضًا
link-code-is = رمز جهازك الآخر هو { $code }
the-link-has-expired = انتهت صلاحية الرابط.
copy-the-link = انسخ الرابط
link-another-device = اربط جهازًا آخر
link-loopback = لا يفتح هذا الرابطَ إلا هذا الحاسوب. افتح Hedgerun على الجهاز الآخر بعنوان هذا الحاسوب على الشبكة، واكتب الرمز في «مبارياتك».
qr-code-of-the-link = رمز QR للرابط
link-scan = امسح هذا بالجهاز الآخر، أو افتح عليه <b>{ $address }</b> واكتب:
link-expires = يعمل مرة واحدة، وتنتهي صلاحيته بعد { $time }. من يستخدمه يستطيع اللعب باسمك.
erase-your-player = أتحذف لاعبك؟
erase-consequence = لا يمكن التراجع عن ذلك. صدّر مبارياتك أولًا إن أردتها.
erase-goes = <b>ما يُحذف:</b> اسمك وتصنيفاتك وقائمة مبارياتك ومن تتابعهم ومن حظرتهم وأجهزتك ورمز الاسترداد. وتغادر أي مباراة تلعبها.
erase-stays = <b>ما يبقى:</b> نقلات مبارياتك، وفي مقعدك «لاعب سابق»، وتصنيفات منافسيك.
erase-for-good = احذف نهائيًا
export-no-games = ليست لديك مباريات منتهية بعد.
your-player-is-erased = حُذف لاعبك.
your-data = بياناتك
export-my-games = صدّر مبارياتي
export-my-account = صدّر حسابي
erase-my-player = احذف لاعبي
replace-the-recovery-code = أتستبدل رمز الاسترداد؟
recovery-replace-consequence = سيتوقف رمزك الحالي عن العمل.
replace-it = استبدله
recovery-lost = أُنشئ رمز استرداد جديد لكنه لم يصل إلى هنا. توقفت الرموز الأقدم. أنشئ رمزًا آخر الآن.
recovery-code-is = رمز استردادك هو { $code }
recovery-write-down = اكتبه الآن، فهو يظهر مرة واحدة فقط. من يملكه يستطيع اللعب باسمك.
copy-the-code = انسخ الرمز
take-your-seat = خذ مقعدك
continue = تابع
your-seat-is-ready = مقعدك جاهز
seat-link-about = سيلعب هذا المتصفح باسم لاعبك في الموقع الذي أرسلك إلى هنا.
start-as-a-new-player = أتبدأ لاعبًا جديدًا؟
start-afresh-consequence = سينسى هذا المتصفح لاعبه القديم. ولا يعيده إلا رمز استرداد أو رابط.
start-afresh = ابدأ من جديد
still-signed-out = ما زال الخادم لا يعرف هذا المتصفح.
signed-out = تم تسجيل الخروج
this-browser-is-signed-out = سُجّل خروج هذا المتصفح
signed-out-as = لم يعد الخادم يعرفه باسم <b>{ $name }</b>.
signed-out-unknown = لم يعد الخادم يعرفه.
signed-out-why = إما أن هذا الجهاز أُزيل، أو أن اللاعب حُذف أو انتهت مدته، أو أن الخادم فقد بيانات.
get-your-player-back = استعد لاعبك
signed-out-type-code = اكتب رمز الاسترداد، أو رمزًا من أحد أجهزتك الأخرى.
no-code = ليس معك رمز؟
signed-out-no-code = إذا استعاد الخادم بياناته نجحت المحاولة التالية. لن ينسى هذا المتصفح شيئًا حتى تبدأ من جديد.
save-a-recovery-code-first = احفظ رمز استرداد أولًا
switch-games-stay = لن تنتقل مبارياته إلى اللاعب الآخر. لاستعادتها ستحتاج إلى رمز استرداد أو جهاز آخر.
switch-still-playing = هناك مباراة ما زالت جارية.
switch-room-closes = ستُغلق غرفتك { $code } للجميع.
switch-room-goes-on = ستستمر غرفتك { $code } من دونك.
switch-player-now = لاعب هذا المتصفح الآن هو <b>{ $name }</b>.
switch-players = أتبدّل اللاعب؟
switch = بدّل

## Tournaments

cross-in-play = { $name } ضد { $other }: جارية
cross-result = { $name } ضد { $other }: { $points }
points = النقاط
cross-table = المواجهات
bye = إعفاء
clocks-fixed = مدة ثابتة
rounds = الجولات
length = المدة
break = الاستراحة
no-show-limit = الغياب
start-at = تبدأ في
plan-start-about = إن لم تحدد وقتًا بدأت حين تقرر. من يغيب يخسر مباراته وتتوقف مشاركته مؤقتًا.
format = النظام
new-tournament = بطولة جديدة
plan-example-name = نادي الخميس
at-a-table = على الطاولة
plan-more = الاستراحات ووقت البدء والعرض
create = أنشئ
plan-is-listed = يمكن لأي أحد أن يجدها وينضم إليها. كل الأسماء فيها علنية.
tournament-is-private = لا يراها إلا من معه رابطها أو رمزها.
lasts-arena = أقصى مدة لها مع آخر مبارياتها: <b>{ $time }</b>.
lasts-at-most = أقصى مدة لها: <b>{ $time }</b>.
lasts-round-robin = أقصى مدة لها: <b>{ $six }</b> مع 6 لاعبين، و<b>{ $ten }</b> مع 10.
lasts-plus-breaks = وتُضاف إليها استراحاتك.
break-until-told = حتى أتابع
break-none = بلا استراحة
no-show-after = المهلة: { $time }
earlier-round = الجولة السابقة
round-number = الجولة { $number }
later-round = الجولة التالية
has-a-bye = نال { $name } إعفاءً يمنحه نقطة واحدة.
show-all-games = أظهر كل المباريات ({ $count })
no-show = لم يحضر
set-by-the-organiser = حددها المنظم
in-play = جارية الآن
correct-result = صحّح
tournaments-about = نظّم بطولة لصفك أو ناديك أو أصدقائك. لا يحتاج أحد إلى حساب.
open-to-everyone = مفتوحة للجميع
none-is-listed-just-now = لا بطولات معروضة الآن.
tournaments-unreadable = تعذّر تحميل بطولاتك الآن.
your-tournaments = بطولاتك
show-older-tournaments = أظهر بطولات أقدم
fact-organised-by-you = من تنظيمك
countdown-end = الوقت المتبقي
starts-in = تبدأ بعد
your-tournament-game-has-begun = بدأت مباراتك في البطولة
second-game-by-tournament = الساعات تعمل في المباراتين. إن لم تلعب نقلتك الأولى هناك خسرتها.
go-to-it = اذهب إليها
taking-you-there = ننقلك إليها…
result-changed = تغيّرت نتيجة هذه المباراة للتو.
start-round = ابدأ الجولة { $number }
start-some-away = عدد الغائبين الآن: { $count }. من لا يحضر في الوقت يخسر مباراته.
round-robin-closes = لا يمكن الانضمام إلى الدوري بعد بدئه.
start-question =
    { $count ->
        [zero] أتبدأ بلا لاعبين؟
        [one] أتبدأ بلاعب واحد؟
        [two] أتبدأ بلاعبَين؟
        [few] أتبدأ مع { $count } لاعبين؟
        [many] أتبدأ مع { $count } لاعبًا؟
       *[other] أتبدأ مع { $count } لاعب؟
    }
cancel-tournament-consequence = ستُغلق للجميع، ولن تُلعب أي مباراة.
cancel-this-tournament = أتلغي هذه البطولة؟
cancel-it = ألغِها
keep-it = أبقِها
end-tournament-in-play = لن تُجرى قرعة أخرى. تُحتسب المباريات الجارية، ثم يصبح الترتيب نهائيًا.
end-tournament-consequence = لن تُلعب مباريات أخرى، ويصبح الترتيب نهائيًا.
end-this-tournament-now = أتنهي هذه البطولة الآن؟
remove-entry-before = لن يستطيع الانضمام إلى هذه البطولة مجددًا.
remove-entry-after = لن يدخل القرعة مجددًا ولن يستطيع العودة. وتبقى مبارياته السابقة محسوبة.
entry-paused = مشاركتك متوقفة، ولن تدخل القرعة حتى تعود.
entry-no-show = فاتتك مباراة، فلن تدخل القرعة حتى تعود.
entry-removed = أزالك المنظم من هذه البطولة.
your-name-in-this-tournament = اسمك في هذه البطولة
entry-name-public = هذه البطولة معروضة في الردهة، فسيظهر اسمك للجميع.
entry-name-private = يظهر هنا وفي مباريات هذه البطولة فقط.
save = احفظ
entry-full = هذه البطولة ممتلئة. يمكنك مشاهدتها.
entry-too-late = لا يمكن الانضمام إلى الدوري بعد بدئه. يمكنك مشاهدته.
come-back = عُد إلى اللعب
change-name = غيّر الاسم
pause = توقف مؤقتًا
you-are-in = أنت مشارك يا { $name }
rank-of = مركزك من { $count }
entry-bye = نلت إعفاءً في هذه الجولة يمنحك نقطة واحدة.
entry-last-games = يصبح الترتيب نهائيًا عند انتهاء آخر مباراة.
entry-daily = يمكنك إغلاق الصفحة. ستجد كل مباراة في الشاشة الأولى.
entry-keep-open = أبقِ الموقع مفتوحًا وسننقلك إلى كل مباراة. مهلة نقلتك الأولى: { $time }.
looking-for-your-next-game = نبحث عن مباراتك التالية…
entry-next-round = سننقلك إلى مباراتك التالية عند بدء الجولة.
end-this-game = أتنهي هذه المباراة؟
end-table-consequence = تنتهي فورًا، وتُحتسب كما تحدد هنا. لا يتغير أي تصنيف.
correct-this-result = أتصحّح هذه النتيجة؟
correct-consequence = يتغير الترتيب فورًا. وتبقى التصنيفات والمواجهات السابقة كما هي.
correct-it = صحّحها
result-draw = تعادل
result-wins = فاز { $name }
and-more = وآخرون ({ $count })
podium = منصة التتويج
count-points = النقاط: { $points }
full-screen = ملء الشاشة
leading-boards = مباريات المتصدرين
standings = الترتيب
page-of = الصفحة { $number } من { $count }
tournament-qr-code = رمز QR لرابط البطولة
join-at = انضم عبر <b>{ $address }</b>
tiebreak-buchholz = بوخ.
tiebreak-buchholz-text = بوخهولتز هو مجموع نقاط منافسيك.
tiebreak-sonneborn = س-ب
tiebreak-sonneborn-text = س-ب (سونبورن-برغر) هو مجموع نقاط من هزمتهم، ونصف نقاط من تعادلت معهم.
tiebreak-wins = الفوز
tiebreak-wins-text = ثم يتقدم الأكثر فوزًا.
tiebreak-games-text = عند تساوي النقاط يتقدم الأقل مباريات.
paused = متوقف
nobody-has-joined-yet = لم ينضم أحد بعد.
format-swiss = سويسري
format-round_robin = دوري
format-arena = حلبة
starts-at-time = تبدأ في { $time }
not-started = لم تبدأ
finished = انتهت
round-of = الجولة { $number } من { $count }
under-way = جارية
needs-two-players = تحتاج إلى لاعبَين على الأقل.
start-when-ready = ابدأها عندما يستعد الجميع.
projector-view = شاشة العرض
invite-players = ادعُ لاعبين
tournament-code = رمز البطولة
show = اعرض
count-here-now = الحاضرون: { $count }
loading = جارٍ التحميل…
show-all-players = أظهر كل اللاعبين ({ $count })
more-under-games = المزيد في «المباريات»: { $count }
scoring-of-two = للفوز نقطة واحدة، وللتعادل نصف نقطة.
scoring-of-more = تمنحك المباراة حتى نقطة واحدة، بقدر نسبة المنافسين الذين تسبقهم.
all-games = كل المباريات
cancel-the-tournament = ألغِ البطولة
end-the-tournament = أنهِ البطولة
about-heading = عن البطولة
ended-on = انتهت في { $time }.
tournament-is-listed = إنها معروضة في الردهة، فالأسماء فيها علنية.
to-the-tournament = إلى البطولة
how-it-goes-swiss = عدد محدد من الجولات. يتواجه أصحاب النقاط المتقاربة، ولا يخرج أحد.
how-it-goes-round_robin = يواجه كل لاعب الجميع مرة واحدة. حتى 20 لاعبًا، اثنان على كل طاولة.
how-it-goes-arena = لمدة محددة، من ينهي مباراة يحصل على أخرى فورًا.
count-rounds =
    { $count ->
        [zero] لا جولات
        [one] جولة واحدة
        [two] جولتان
        [few] { $count } جولات
        [many] { $count } جولة
       *[other] { $count } جولة
    }
game-to-goal =
    { $goal ->
        [centre] { $game } إلى الوسط
       *[edge] { $game } إلى الطرف المقابل
    }
fact-tables-of = { $count } على كل طاولة
it-starts-by-itself = تبدأ تلقائيًا.
starts-with-two = تبدأ عند انضمام اثنين.
the-organiser-starts-it = يبدؤها المنظم.
count-in-play =
    { $count ->
        [zero] لا مباريات جارية
        [one] مباراة جارية
        [two] مباراتان جاريتان
        [few] { $count } مباريات جارية
        [many] { $count } مباراة جارية
       *[other] { $count } مباراة جارية
    }
the-last-games = المباريات الأخيرة
round-is-next = التالية: الجولة { $number }
needs-two-active = تحتاج إلى لاعبَين غير متوقفَين.

## Refusals: by the API's `cause`, or else by its `code`

error-switched = غيّر تبويب آخر لاعب هذا المتصفح.
error-signed_out = لا يعرف الخادم هذا المتصفح.
error-unreachable = تعذّر الوصول إلى الخادم. تحقق من اتصالك وحاول مجددًا.
error-wait =
    { $seconds ->
        [zero] محاولات كثيرة. حاول مجددًا.
        [one] محاولات كثيرة. حاول بعد ثانية.
        [two] محاولات كثيرة. حاول بعد ثانيتين.
        [few] محاولات كثيرة. حاول بعد { $seconds } ثوانٍ.
        [many] محاولات كثيرة. حاول بعد { $seconds } ثانية.
       *[other] محاولات كثيرة. حاول بعد { $seconds } ثانية.
    }
error-in-move = النقلة { $number } ({ $move }) في الجولة { $round }: { $reason }
error-bad_request = لم يستطع الخادم قبول ذلك.
error-bad_notation = تعذّرت قراءة ذلك. اكتب النقلات مثل e2 أو e3h أو e3v.
error-unauthorized = لا يعرف الخادم هذا المتصفح.
error-not_your_seat = لا يمكنك اللعب في هذا المقعد الآن.
error-not_host = لا يستطيع ذلك إلا المضيف أو المنظم.
error-not_allowed = لا يمكنك فعل ذلك هنا.
error-name_locked = حدّد مدير الخادم اسمك، ولا يمكنك تغييره.
error-origin_not_allowed = لا يُسمح لهذه الصفحة باستخدام هذا الخادم.
error-unknown_game = لا توجد هذه المباراة. ربما هي قديمة جدًا.
error-unknown_room = لا توجد غرفة بهذا الرمز. تحقق منه أو اطلب رابطًا جديدًا.
error-unknown_challenge = لا يوجد هذا التحدي. ربما انتهى منذ زمن.
error-unknown_tournament = لا توجد هذه البطولة. تحقق من الرمز.
error-unknown_player = لا يوجد هذا اللاعب.
error-unknown_device = لا يوجد هذا الجهاز. ربما أُزيل.
error-unknown_analysis = لا يوجد هذا التحليل. ربما انتهت مدته.
error-unknown_puzzle = لا يوجد هذا اللغز، أو هو للاعب آخر.
error-not_found = لا يوجد شيء بهذا العنوان.
error-method_not_allowed = لا يمكن استخدام هذا العنوان هكذا.
error-not_your_turn = ليس دورك.
error-stale_ply = تقدّمت المباراة. انظر مرة أخرى.
error-game_over = انتهت المباراة.
error-game_not_over = تلك المباراة ما زالت جارية.
error-room_full = هذه الغرفة ممتلئة.
error-room_started = بدأت مباراة هذه الغرفة.
error-room_closed = أُغلقت هذه الغرفة.
error-room_locked = قفل المضيف هذه الغرفة.
error-challenge_closed = لم يعد هذا التحدي مفتوحًا.
error-challenger_away = صاحب التحدي ليس هنا الآن. حاول بعد لحظة.
error-tournament_closed = انتهت هذه البطولة.
error-tournament_full = هذه البطولة ممتلئة.
error-too_few_players = يلزم لاعبان حاضران.
error-name_taken = في هذه البطولة من يحمل هذا الاسم. اختر غيره.
error-draw_too_soon =
    { $moves ->
        [zero] يمكنك عرض التعادل الآن.
        [one] يمكنك عرض التعادل بعد نقلة.
        [two] يمكنك عرض التعادل بعد نقلتين.
        [few] يمكنك عرض التعادل بعد { $moves } نقلات.
        [many] يمكنك عرض التعادل بعد { $moves } نقلة.
       *[other] يمكنك عرض التعادل بعد { $moves } نقلة.
    }
error-changed = تغيّر شيء للتو. انظر مرة أخرى.
error-too_large = هذا كبير جدًا.
error-illegal_step = لا يستطيع بيدقك الذهاب إلى هناك.
error-off_board = هذا خارج الرقعة.
error-no_walls_left = نفدت جدرانك.
error-wall_overlaps = سيغطي هذا جدارًا آخر.
error-wall_crosses = سيقطع هذا جدارًا آخر.
error-wall_blocks_route = سيعزل هذا بيدقًا عن هدفه.
error-rate_limited = طلبات كثيرة معًا. حاول بعد لحظة.
error-internal = حدث خطأ في الخادم.
error-unavailable = لا يستطيع الخادم ذلك الآن. حاول بعد لحظة.
cause-banned = هذا اللاعب موقوف في هذا الخادم.
cause-draining = لا يبدأ الخادم مباريات جديدة الآن. حاول لاحقًا.
cause-computers_busy =
    { $advice ->
        [easier_level] الحاسوب مشغول في هذا المستوى. حاول بعد لحظة، أو اختر مستوى أسهل.
       *[wait] الحاسوب مشغول. حاول بعد لحظة.
    }
cause-live_game =
    { $reach ->
        [nearby] هذه الوضعية قريبة جدًا من إحدى مبارياتك مع الآخرين، فلا يمكن سؤال الحاسوب.
        [game] لا يمكن تحليل هذه المباراة حتى تنتهي.
       *[everywhere] التلميحات والتحليل متوقفة حتى تنتهي مباراتك المؤقتة مع الآخرين.
    }
cause-no_move = لم تلعب في هذه المباراة نقلة يمكن التراجع عنها.
cause-all_attempted = جرّبت كل ألغاز هذا النوع. اختر فكرة أو لعبة أخرى.
cause-hosting_another_room = أنت مضيف الغرفة المفتوحة { $code }. ابدأها أو غادرها أولًا.
cause-removed = أزالك المضيف من هذه الغرفة. افتح غرفتك الخاصة.
cause-no_members = لم ينضم أحد إلى هذه الغرفة بعد.
cause-accepted = قُبل هذا التحدي من قبل.
cause-declined = رُفض هذا التحدي.
cause-cancelled = أُلغي هذا التحدي.
cause-expired = انتهت مدة هذا التحدي.
cause-player_unavailable = هذا اللاعب غير متاح للعب.
cause-too_many_games = عدد مبارياتك الجارية { $most }. أنهِ واحدة أو غادرها أولًا.
cause-too_many_challenges = عدد تحدياتك المفتوحة { $most }. ألغِ واحدًا أولًا.
cause-too_many_rooms = عدد غرفك اليومية المفتوحة { $most }. غادر واحدة أولًا.
cause-too_many_tournaments = عدد بطولاتك غير المنتهية { $most }. أنهِ واحدة أولًا.
cause-list_full = أقصى عدد في هذه القائمة { $most }. أزِل لاعبًا أولًا.
cause-round_robin_begun = لا يمكن الانضمام إلى دوري قد بدأ.
cause-start_out_of_range = اختر وقتًا بين الآن وسنة من الآن.
cause-wrong_link = هذا الرابط خاطئ أو مستخدم أو منتهي الصلاحية. أنشئ رابطًا جديدًا.
cause-wrong_recovery_code = رمز الاسترداد خاطئ، أو حلّ محله رمز أحدث.
cause-not_a_code = هذا ليس رمزًا. عدد حروف رمز الرابط وأرقامه { $link }، وفي رمز الاسترداد { $recovery }.
cause-name_too_long = أقصى عدد لحروف الاسم { $most }.
cause-name_blank = لا يمكن أن يكون الاسم فارغًا.
cause-variant_unclear = لا يذكر السجل لعبته، ونقلاته تناسب أكثر من لعبة. اختر اللعبة.
