### Translated from en.ftl by a language model, and not yet checked by a native speaker. See README.md.

## The language

language-direction = ltr
language-later = 下次联网打开页面时，语言就会切换。
language-name = 简体中文
language-of-browser = 跟随浏览器
language-switch = 语言
site-description = 让你的棋子先到终点，用墙挡住其他人。
site-needs-javascript = Hedgerun 需要 JavaScript。

## On several screens

allow-hints = 允许提示
away = 暂离
back-to-the-game = 返回对局
back-to-the-review = 返回复盘
back-to-the-start = 返回首页
back-to-your-game = 返回你的对局
banned = 已封禁
block = 屏蔽
cancel = 取消
cancelled = 已取消
challenge-player = 挑战
clock = 计时
close = 关闭
colour-amber = 黄方
colour-pink = 粉方
colour-teal = 青方
colour-violet = 紫方
computer = 电脑
computer-easy = 简单电脑
computer-hard = 困难电脑
computer-nightmare = 噩梦电脑
computer-normal = 普通电脑
confirm-steps = 走棋前确认
copy-link = 复制链接
count-more = 还有 { $count } 个
count-players = { $count } 人
decline = 拒绝
download-the-record = 下载棋谱
end-game = 结束对局
end-it = 结束
ended-abandoned = 对局已中止。
ended-by-move-limit = 对局达到了步数上限。
fact-not-rated = 不计分
fact-rated = 计分
find-a-match = 寻找对手
game = 游戏
game-is-listed = 这局会显示在大厅，任何人都能观战。你的名字会公开。
game-over = 对局结束
games = 对局
go-to-your-game = 前往你的对局
goal = 终点
goal-is-centre = 终点：中心
goal-is-far-edge = 终点：对面
goal-is-top-row = 终点：最上一行
have-a-code = 有代码吗？
hint = 提示
hint-step = 墙用完了。走到有标记的格子。
hint-step-or-wall = 走到有标记的格子，或在缝隙里放墙。
host = 房主
i-play-too = 我也参加
join = 加入
join-by-code = 用代码加入
keys-help = 方向键选位置，Enter 落子。W 拿起墙，R 旋转，Escape 放回。
leaderboard = 排行榜
leave = 离开
level = 难度
list-in-the-lobby = 显示在大厅
live-games = 正在进行的对局
lobby = 大厅
make-a-challenge = 发起挑战
mode-challenge = 挑战
mode-quick = 快速匹配
mode-tournament = 比赛
more-games = 还有 { $count } 局
name = 名称
name-with-colour = { $name }（{ $colour }）
new-game = 新对局
next = 下一课
next-move = 下一步
no-clock = 不计时
no-connection = 没有连接
no-games-yet = 还没有对局。
notify-me-of-my-turns = 轮到我时提醒
on-a-keyboard = 用键盘：{ $keys }
online = 在线
open = 打开
open-a-record = 打开棋谱
people = 玩家
phrases = 短语
play-a-game = 来玩一局
play-again = 再来一局
play-from-here = 从这里开始下
play-now = 开始
play-on = 继续下
play-two-games-at-once = 同时下两局吗？
player = 玩家
players = 玩家
playing = 对局中
previous-move = 上一步
program = 程序
programs = 程序
puzzles = 谜题
rank = 名次
rated = 计分
rating = 等级分
ratings = 等级分
remove = 移除
remove-name = 移除{ $name }
remove-name-question = 移除{ $name }吗？
removed = 已移除
resign = 认输
result = 结果
review = 复盘
room-named = 房间 { $code }
room-of = { $name }的房间
rules = 规则
seat-out = 出局
seats = 座位
share = 分享
show-routes = 显示路线
speed-blitz = 快棋
speed-daily = 每日棋
speed-standard = 标准
spoken-turn-you = 轮到你了。
start = 开始
still-playing = 进行中
strategy = 技巧
take-back = 悔棋
taken-back = 已悔棋。
theme = 主题
time-left = 还剩 { $time }
to-go = 还差 { $count } 步
to-move = 轮到{ $name }
told-step = { $name }走到了 <b>{ $move }</b>。
told-step-you = 你走到了 <b>{ $move }</b>。
tournaments = 比赛
try-again = 再试一次
tutorial = 教程
tutorial-offer = 第一次玩？2 分钟学会
undo = 撤销
verdict-computer = 电脑获胜。
verdict-draw = 和棋。
verdict-no-winner = 没有胜者。
view = 查看
wait = 等一等
wait-ended = 你已不在等待匹配。
wall = 墙
watch = 观战
welcome = 欢迎
who = 对象
you = 你
your-games = 你的对局
your-name = 你的名字
your-turn = 轮到你了

## Around every screen

time-days = { $days }天{ $hours }时
time-hours = { $hours }时{ $minutes }分
ordinal = 第{ $place }名
browser-too-old = 这个浏览器太旧，无法运行 Hedgerun。请更新。
menu = 菜单
main-menu = 主菜单
operator-notice = 公告
sorry = 抱歉
nothing-here = 这里什么也没有
no-such-page = 这个地址没有页面。
name-unchanged = 现在不能修改名字。
menu-play = 下棋
menu-learn = 学习
menu-results = 战绩
close-the-menu = 关闭菜单
all-screens = 所有页面
sound = 声音
dark-theme = 深色模式
api-docs = API
clocks-turn = 每步 { $turn }
clocks-gain = { $bank }，每步加 { $gain }
clocks-bank = 共 { $bank }
clocks-gain-and-turn = { $bank }，每步加 { $gain }，单步最多 { $turn }
clocks-turn-and-bank = 每步 { $turn }，共 { $bank }
stay = 留下
no-new-games-just-now = 暂时不能开始新对局
server-unavailable = 服务器暂时无法处理
please-wait-a-moment = 请稍等
something-went-wrong = 出错了
screen-not-loaded = 无法加载这个页面。
name-is-locked = 服务器管理员已设定你的名字，你不能修改。
optional = 可不填
your-pawn = 你的棋子
mode-computer = 人机对战
mode-room = 和朋友玩
mode-device = 同屏对战
level-easy = 简单
level-normal = 普通
level-hard = 困难
level-nightmare = 噩梦
fact-goal =
    { $goal ->
        [centre] 走到中心
       *[edge] 走到对面
    }
former-player = 已注销玩家
connection-lost = 连接断开，正在重连…
offline = 离线
close-the-notice = 关闭公告
walls-left = 还剩 { $count } 面墙
loopback-warning = <b>朋友打不开这个链接：</b>它只指向这台电脑。请用 <code>--host 0.0.0.0</code> 启动服务器，并通过电脑的网络地址打开本页，或设置 <code>HEDGERUN_PUBLIC_URL</code>。
link-copied = 链接已复制。
copy-link-by-hand = 请复制这个链接：{ $text }
code-copied = 代码已复制。
copy-code-by-hand = 请复制这个代码：{ $text }
share-invitation = 来 { $site } 和我下棋吧
contact = 联系我们

## The first screen

unknown-in-link = 这个链接里的 { $key } 无法识别。可选：{ $options }。
clock-rule-gain = 每走一步加 { $time }。
clock-rule-bank-only =
    { $whose ->
        [game] 这局棋你一共有 { $bank }。
       *[other] 按这种计时，整局你一共有 { $bank }。
    }
clock-rule-flag = 时间用完就输了。
clock-rule-turn =
    { $whose ->
        [game] 这局棋每步限时 { $turn }。
        [quick] 快速匹配每步限时 { $turn }。
       *[standard] 标准计时下，每步限时 { $turn }。
    }
clock-rule-timeout = 超时会自动替你走一步。
clock-rule-twice =
    { $cost ->
        [game] 连续两次超时就输了。
       *[seat] 连续两次超时，电脑会接管你的座位。
    }
clock-rule-bank = 整局你一共有 { $bank }。
how-to-play = 怎么玩
help-goal = 抢先到达
help-goal-text =
    { $goal ->
        [centre] 最先走到中心皇冠的棋子获胜。
       *[edge] 最先走到对面、标着自己颜色那一边的棋子获胜。
    }
help-step = 走一步…
help-step-text = 向上下左右走一格。前面有棋子可以跳过去，跳不了就从旁边绕过。
help-wall = …或放一面墙
help-wall-text = 你有 { $count } 面墙，每面两格长。让对手绕远路，但要给每个人留一条去终点的路。
help-clock = 注意时间
help-typing = 也可以输入着法：<b>e2</b> 是走棋，<b>e3h</b> 是 e3 和 f3 上方的墙，<b>e3v</b> 是 e3 和 e4 右侧的墙。
more-games-with-turns = 还有 { $count } 局，其中 { $yours } 局轮到你
a-game-that-you-host = 你当房主的对局
fact-move = 第 { $number } 步
a-computer-has-your-seat = 电脑接管了你的座位
you-are-out = 你已出局
against = 对手：{ $names }
on-one-device = 同屏对战：{ $names }
open-a-room = 创建房间
way-to-play = 玩法
goal-centre = 中心
goal-edge = 对面
wait-for-people-only = 只等真人
names = 名字
name-for = { $colour }的名字
more = 更多
pitch = 冲向终点，<span>筑墙挡对手。</span>
offline-about = 连不上服务器。“同屏对战”和教程仍然可以玩。
no-thanks = 不用了
second-game-by-queue = 你还在和别人下棋，那一局不会暂停。
no-live-games = 现在没有人在玩快速匹配或公开房间。

## The board

confirm-wall = 墙 <b>{ $move }</b>。调整好后确认。
confirm-step = 走到 <b>{ $move }</b>？请确认。
rotate = 旋转
confirm = 确认
aimed-wall = 墙 { $move }。
aimed-step = { $move }。
enter-plays-it = 按 Enter 落子。
board = 棋盘
board-pawn = { $colour } { $square }
board-pawn-out = { $colour }出局
board-position = 棋子：{ $pawns }。墙：{ $walls }。
board-position-no-walls = 棋子：{ $pawns }。墙：无。

## A game

taken-back-and-finished = 你悔过这一步，那局也已下完。请在复盘里用“从这里开始下”。
taken-back-before = 你悔过这一步。这局是从那里接着下的。
take-my-seat-back = 收回我的座位
hint-taken-over = 你两次超时，电脑接管了你的座位。
go-on-offline-hint = 连不上服务器。
sending-your-move = 正在发送你的着法…
hint-reconnecting = 正在重连。如果是服务器故障，不会扣你的时间。
hint-clocks-wait = 计时暂停，等玩家回来。
hint-out = 你的时间用完了，其他人继续。
hint-no-show = 对手没有来。走一步就能获胜。
hint-first-move = 请及时走第一步，否则判负。
wait-for-your-turn = 请等轮到你。
hint-given-up = 你已让出座位，正在观战。
hint-host = 你是房主，正在观战。
you-are-watching = 你正在观战。
it-is-not-your-turn = 还没轮到你。
type-a-move = 输入着法
type-a-move-example = 输入着法：e2、e3h
send = 发送
offered = 已邀请
spoken-turn = 轮到{ $name }。
spoken-steps = 可走：{ $squares }。
spoken-no-steps = 没有可走的格子。
time-is-short = 时间不多了。
this-game-has-no-clock = 这局不计时。
leaving-can-wait = 想以后再下，直接关掉页面就行。
leave-this-game = 离开这局吗？
resign-this-game = 这局认输吗？
end-this-game-for-everyone = 为所有人结束这局吗？
end-game-consequence = 对局立即结束，没有胜者。
leaving-loses-rated = 你会输，{ $name }获胜。你的等级分会下降。
leaving-loses = 你会输，{ $name }获胜。
leaving-wins = 对手没有来，所以你获胜。
leaving-ends-game = 所有人的对局都会结束，没有胜者。
leaving-gives-seat = 电脑会接管你的座位，其他人继续。你不能再收回。
leaving-changes-nothing = 你已经出局，不会影响其他人。
offer-a-draw = 求和
withdraw-offer = 撤回求和
accept-draw = 同意和棋
draw-offer = { $name }求和。
draw-offer-to-you = { $name }求和。在下方回应，或走棋拒绝。
said = { $name }：“{ $phrase }”
said-you = 你：“{ $phrase }”
phrase-hello = 你好
phrase-good_luck = 祝你好运
phrase-have_fun = 玩得开心
phrase-nice_move = 好棋
phrase-nice_wall = 这墙真妙
phrase-oops = 哎呀
phrase-thanks = 谢谢
phrase-be_right_back = 马上回来
phrase-good_game = 精彩的一局
phrase-well_played = 下得好
phrase-one_more = 再来一局？
phrase-goodbye = 再见
say = 说话
phrase-not-sent = 连接已断开，没有发出去。
show-others-phrases = 显示别人的短语
timeout-warning =
    { $cost ->
        [game] 下一步再超时就输了。
       *[seat] 下一步再超时，电脑会接管你的座位。
    }
you-lost = 你输了。
your-pawn-won-without-you = 你的棋子自己赢了。
place-shared = 你在 { $count } 人中并列{ $place }。
place-own = 你在 { $count } 人中得了{ $place }。
ended-unrated = 不计分：双方还没都走棋就结束了。
ended-by-operator = 服务器管理员结束了这局。
ended-by-organiser = 组织者结束了这局。如何计分请看比赛页面。
ended-by-no-show = 没有人及时走第一步。
ended-by-host = 房主结束了这局。
ended-by-agreement = 双方同意和棋。
ended-by-leaving = { $name }离开了，所有人的对局就此结束。
ended-by-leaving-you = 你离开了，所有人的对局就此结束。
others-lost =
    { $reason ->
        [bank] 其他人的时间都用完了。
        [no_show] 其他人都没有及时走第一步。
       *[left] 其他人都离开了对局。
    }
others-lost-to =
    { $reason ->
        [bank] 其他人的时间都用完了，{ $name }获胜。
        [no_show] 其他人都没有及时走第一步，{ $name }获胜。
       *[left] 其他人都离开了对局，{ $name }获胜。
    }
you-lost-to =
    { $reason ->
        [timeouts] 你连续两次超时，{ $name }获胜。
        [bank] 你的时间用完了，{ $name }获胜。
        [resigned] 你认输了，{ $name }获胜。
        [no_show] 你没有及时走第一步，{ $name }获胜。
       *[left] 你离开了对局，{ $name }获胜。
    }
rival-lost =
    { $reason ->
        [timeouts] { $name }连续两次超时。
        [bank] { $name }的时间用完了。
        [resigned] { $name }认输了。
        [no_show] { $name }没有及时走第一步。
       *[left] { $name }离开了对局。
    }
stand-in-reached-goal = 接替{ $name }的电脑先到了终点。
stand-in-reached-goal-you = 接替你的电脑先到了终点。
won-by-timeouts = 它的每一步都是超时后自动走的。
reached-goal = { $name }先到了终点。
reached-goal-you = 你先到了终点。
title-take-seat-back = 收回你的座位
watching = 观战中
waiting-for-you = 正在等你
waiting-for-a-player = 正在等玩家
time-until-computers = 电脑继续下棋前的时间
time-for-this-turn = 这一步的时间
seat-left = 已离开
stand-in = 托管
link-to-watch = 观战链接
vibrate = 振动
moves-so-far = 已走的着法
no-moves-yet = 还没有走棋。
told-is-back = { $name }回来了。
told-lost-connection = { $name }掉线了。
told-draw-offered = { $name }提出了和棋。
told-draw-offered-you = 你提出了和棋。
told-draw-declined = { $name }拒绝了和棋。
told-draw-declined-you = 你拒绝了和棋。
told-draw-withdrawn = { $name }撤回了求和。
told-draw-withdrawn-you = 你撤回了求和。
told-seat-playing = { $name }收回了座位。
told-seat-playing-you = 你收回了座位。
told-seat-taken_over = { $name }再次超时，电脑接管了座位。
told-seat-taken_over-you = 你再次超时，电脑接管了你的座位。
told-seat-left = { $name }离开了对局。
told-seat-left-you = 你离开了对局。
told-seat-replaced = { $name }离开了对局，电脑接管了座位。
told-seat-replaced-you = 你离开了对局，电脑接管了你的座位。
told-seat-out = { $name }在这局不能再走了。
told-seat-out-you = 你在这局不能再走了。
told-out = { $name }的时间用完了。
told-out-you = 你的时间用完了。
told-timeout = { $name }超时，自动走了 <b>{ $move }</b>。
told-timeout-you = 你超时了，自动走了 <b>{ $move }</b>。
told-pass = { $name }无棋可走，跳过一轮。
told-pass-you = 你无棋可走，跳过一轮。
told-stand-in-wall = 托管在 <b>{ $move }</b> 放了一面墙。
told-stand-in-step = 托管走到了 <b>{ $move }</b>。
told-wall = { $name }在 <b>{ $move }</b> 放了一面墙。
told-wall-you = 你在 <b>{ $move }</b> 放了一面墙。
wins = { $name }赢了！
wins-you = 你赢了！
new-rating = { $name }：{ $change }
new-rating-you = 你的等级分：{ $change }

## With no network

go-on-offline = 离线继续
go-on-offline-why = 没有服务器也能继续这局。它会保存在这台设备上，并且不计时。
local-games = 保存在本机
local-delete-question = 删除这局吗？
local-delete-consequence = 别处没有保存。想留下的话，请先下载棋谱。
local-delete = 删除
local-missing = 这个浏览器里没有这局。离线开始的对局只保存在原来的设备上。
local-about = 这局只保存在这台设备上，不计时。

## Rules, hints, the tutorial and tips

thinking = 思考中…
hint-chance = 胜率：{ $chance }。
engine-is-off = 你和别人的计时对局结束前，不能使用提示和分析。
lesson-step-title = 走棋
lesson-step-task = 你是圆形棋子。先到最上一行就赢。走到有标记的格子。
lesson-step-praise = 很好。棋子每次走一格。
lesson-step-advice = 选一个有标记的格子。
lesson-wall-title = 放墙
lesson-wall-task = 不走棋也可以放一面墙。选一个缝隙，挡住青方的虚线路线。
lesson-wall-praise = 青方得绕路了。你的墙数量有限。
lesson-wall-advice = 青方的路线没有变长。把墙横在它的路线上。
lesson-jump-title = 跳跃
lesson-jump-task = 有棋子挡路时，你可以跳过去。跳过青方吧。
lesson-jump-praise = 一次走了两格。
lesson-jump-advice = 选青方后面有标记的格子。
lesson-side-step-title = 侧移
lesson-side-step-task = 青方后面有墙，跳不过去。这时你可以走到它的左边或右边。
lesson-side-step-praise = 只有这样才能斜着走。
lesson-side-step-advice = 选青方旁边有标记的格子。
lesson-no-way-out-title = 无路可走？
lesson-no-way-out-task = 再放一面墙就会困住青方。试着把墙放在标记上。
lesson-no-way-out-praise = 不能放：每个棋子都必须有一条去终点的路线。
lesson-no-way-out-advice = 选标着 1 的缝隙。
lesson-race-title = 赢下赛跑
lesson-race-task = 青方还差两步，你还差三步。先让青方绕远路，再往前冲。
lesson-race-praise = 你赢了！在其他游戏里，终点是中心。
lesson-race-advice = 青方先到了。先在青方正下方放一面墙。
rules-walls = 墙
rules-walls-text = 墙放在格子之间的缝隙里，一直留到对局结束。它不能和别的墙重叠或交叉，也不能堵死任何棋子去终点的最后一条路线。
rules-jumps = 跳跃
rules-jumps-text = 你可以直着跳过相邻的棋子。如果它后面是墙、棋盘边缘或另一个棋子，你可以走到它的左边或右边。棋子不能穿墙。
rules-no-move = 无棋可走
rules-no-move-text = 如果既不能走棋也不能放墙，会自动跳过你这一轮。
rules-rated = 两位真人之间的快速匹配会计分。对局页面会显示是否计分。
rules-not-rated = 只有两人对局才计分。
play-this-game = 玩这个游戏
tip-count-title = 数一数步数
tip-count-text = 每次走棋前，数数每个棋子还差几步。如果轮到你，而且你的步数不比对手多，你就领先。对手没有墙了，就只管往前跑。
tip-count-task = 你们都差三步，也都没有墙了。赢下来。
tip-count-answer = 走到 e7。任何不前进的着法都会把领先让给青方。
tip-keep-title = 留几面墙
tip-keep-text = 手里有最后几面墙的人，可以挑最好的位置，也不怕反击。即使落后很多也能赢。
tip-keep-task = 青方遥遥领先，但只有你有墙。拦住青方。
tip-keep-answer = 墙 h1h 能拦住青方。再用其余的墙不让它靠近终点。
tip-corridor-title = 让一面墙顶用
tip-corridor-text = 放墙要花一轮，只让对手多走一步就不划算。让对手走进通道，再堵住出口。
tip-corridor-task = 有一面墙能让青方的路线长很多。找到它。
tip-corridor-answer = 在 a6h、a7h 或 a8h 放墙能封住左边，青方只好绕一大圈。
tip-guard-title = 守住自己的路线
tip-guard-text = 墙不能堵死棋子的最后一条路线。所以你先堵上自己的远路，别人就堵不了你的近路。
tip-guard-task = 青方正准备让你绕远路。阻止它。
tip-guard-answer = a6h 这样的墙能堵上你的远路。如果你先走到 c7，青方会放 b7v。
tip-leader-title = 盯住领先者
tip-leader-text = 四个人玩时，先看谁马上要赢。如果在那个棋子之前没有别人走棋，你就得自己去拦。
tip-leader-task = 爱心离皇冠只差一步，而且紧接着你走。
tip-leader-answer = 在爱心和皇冠之间放一面墙：d4v 或 d5v。
tip-jump-title = 找机会跳
tip-jump-text = 四个棋子挤在中心，对手常常就在你旁边。跳一次能走两格。如果对手后面有墙，你可以走到它的左边或右边。
tip-jump-task = 两个对手离皇冠都只差一步。抢在他们前面。
tip-jump-answer = 爱心后面的墙挡住了直跳，所以侧移到 e5。
tip-no-jump-title = 别给对手跳板
tip-no-jump-text = 再轮到你之前，有三个对手要走。走到对手旁边之前，先看看它能跳到哪里。
tip-no-jump-task = 你离皇冠还差两步，但最顺手的那步会输。找一步更好的。
tip-no-jump-answer = 走到 d5，爱心会跳过你获胜。先用 c4v 或 c5v 挡住它。
tip-two-title = 一面墙拦两个
tip-two-text = 你有五面墙和三个对手。他们的路线在中心附近会重合，找一面能挡住其中两条、又不挡你自己的墙。
tip-two-task = 有一面墙能让两个对手的路线变长，而你的不变。找到它。
tip-two-answer = 墙 e4v 会让方块和三角都绕远路。
strategy-intro = 先<a>学会规则</a>。这里的每个局面，都轮到向上走的棋子。
try-tip-named = 试一试：{ $title }
try-tip = 试一试
no-such-tip = 没有这个局面。
try-tip-right = 对了。{ $answer }
try-tip-wrong = 还有更好的着法。撤销后再试试。
next-tip = 下一个技巧
show-the-answer = 显示答案
all-tips = 所有技巧
trial-invitation = 替{ $colour }走棋，电脑会应对。
line-move = { $colour } { $move }
trial-winner = { $colour }获胜。
trial-chance = { $colour }的胜率：{ $chance }。
trial-answers = 电脑应对：{ $moves }。
learn-to-play = 学习玩法
tutorial-progress = { $number }/{ $count }：{ $title }
skip-this-one = 跳过这课
play-a-computer = 和电脑下
move-wall = 墙 { $move }
move-out = 出局
move-pass = 跳过
line-move-you = 你 { $move }
advice-hint =
    { $kind ->
        [step] 提示：走到 { $move }。
       *[other] 提示：{ $move }。
    }
advice-better =
    { $kind ->
        [step] 更好：走到 { $move }。
       *[other] 更好：{ $move }。
    }
advice-then = 之后可能是{ $moves }。

## Reviews and records

the-analysis-is-done = 分析完成。
file-too-large = 文件太大。页面最多能打开 { $megabytes } MB。
file-empty = 文件是空的。棋谱里应有着法，如 1. e2 e8。
file-unreadable = 无法读取这个文件。请重新选择。
record-needs-server = 连不上服务器。现在只能打开保存后没有改动的棋谱。
record-too-long = 太长了，不像一局的棋谱。
chances-range = { $colour }从 { $from } 到 { $to }
chances-graph = 胜率：{ $ranges }。
chances-unknown = 胜率：还不知道。
record-paste = 粘贴棋谱，或输入着法
record-any-game = 根据棋谱自动判断
open-a-file = 打开文件
judged-move =
    { $verdict ->
        [inaccuracy] { $move }（不够准确）
        [blunder] { $move }（大错）
       *[mistake] { $move }（失误）
    }
judged = { $name }下了 { $move }：从 { $from } 到 { $to }。
judged-you = 你下了 { $move }：从 { $from } 到 { $to }。
opinion-withheld = 不作评价：这和你正在下的一局很接近。
your-chance = 你的胜率：{ $chance }。
chance-of = { $colour } { $chance }
chances-of-all = { $chances }。
analyse-this-game = 分析这局
analysis-withheld = 和你正在下的对局接近的着法已略去。
no-turning-point = 这局不是由某一步决定的。
analysed-so-far = 已分析 { $done } 步，共 { $count } 步…
turning-point = 转折点
better-move = 更好的着法
against-whom = 对手
record-skipped = 不是着法，已跳过：{ $lines }
quoted = “{ $text }”
record-number = 棋谱 { $number } / { $count }
previous-record = 上一份棋谱
next-record = 下一份棋谱
analysis-after-the-end = 这局结束后才能分析。
spoken-move = 第 { $number } 步：{ $move }
the-start = 开局
before-move = 第 { $number } 步之前
place-and-opinion = { $place }。{ $opinion }
ending-timeouts = 有玩家连续两次超时。
ending-bank = 其他人的时间都用完了。
ending-left = 有玩家离开了对局。
ending-resigned = 有玩家认输。
ending-agreed = 双方同意和棋。
ending-no-show = 有玩家没有来。
open-another-record = 打开别的棋谱
try-a-move = 试走一步
try-your-own-moves = 试试你的着法
review-instead = { $name }：代替 { $move }
review-played = { $name }：{ $move }
move-of = 第 { $number } 步，共 { $count } 步
to-the-start = 到开头
to-the-end = 到结尾
moves = 着法
verdict-inaccuracy = 不够准确
verdict-mistake = 失误
verdict-blunder = 大错

## Puzzles

solved = 解开了
solution = 答案
daily-puzzle-new = 找出获胜的一步。
daily-puzzle-solved = 解开了，明天再来。
daily-puzzle-missed = 没解开，再看看吧。
daily-puzzle = 每日谜题
find-win-at = 找出第 { $number } 步的胜招
wins-that-you-missed = 你错过的胜招
can-you-find-the-win = 你能找到胜招吗？
no-puzzle-left = 没有谜题了
no-puzzle-left-text = 这类谜题你都做过了。换个主题或游戏吧。
theme-any = 全部
theme-block = 挡住去路
theme-guard = 守住路线
theme-last_moment = 最后关头
theme-two_walls = 两面墙
theme-sacrifice = 拉长双方路线
theme-waiting = 安静的一面墙
theme-jump = 向前跳
theme-deny_jump = 不让对手跳
theme-step_back = 后退或横走
theme-long = 多步连招
your-puzzles = 你的谜题
this-puzzle = 这道谜题
choose-your-puzzles = 选择谜题
puzzle-rated = 等级分 { $rating }
puzzle-is-own = 只有你能打开这道谜题，不计分。
puzzle-was-tried = 你做过这道谜题，所以不计分。
share-this-puzzle = 分享这道谜题
your-rating = 你的等级分
your-rating-change = 你的等级分变化：
streak = 连对
best-streak = 最高连对
puzzle-graph = 你的谜题等级分从 { $from } 变成了 { $to }。
rival = 对手
give-up = 放弃
skip = 跳过
next-puzzle = 下一题
not-that-move = 不是这一步
the-solution = 答案
keep-going = 继续
a-win-you-missed = 你错过的胜招
find-the-win = 找出胜招
puzzle-solved-text = 从这里走最短路线就能赢。
puzzle-loses =
    { $kind ->
        [wall] 对手在 { $move } 放墙，然后先到终点。
       *[step] 对手走到 { $move }，然后先到终点。
    }
puzzle-slower =
    { $kind ->
        [wall] 对手在 { $move } 放墙，你就不能速胜了。
       *[step] 对手走到 { $move }，你就不能速胜了。
    }
checking = 检查中…
puzzle-task = 走最短路线会输。怎样才能赢？
puzzle-right =
    { $kind ->
        [wall] 对了。对手在 { $move } 放墙。接下来呢？
       *[step] 对了。对手走到 { $move }。接下来呢？
    }
the-puzzles-position = 谜题的局面。
solution-last =
    { $kind ->
        [wall] 你在 { $move } 放墙。之后一直走就能赢。
       *[step] 你走到 { $move }。之后一直走就能赢。
    }
solution-yours =
    { $kind ->
        [wall] { $number }/{ $count }：你在 { $move } 放墙。
       *[step] { $number }/{ $count }：你走到 { $move }。
    }
solution-rivals =
    { $kind ->
        [wall] { $number }/{ $count }：对手在 { $move } 放墙。
       *[step] { $number }/{ $count }：对手走到 { $move }。
    }

## The lobby and challenges

second-game-by-challenge = 你还在下另一局，那边的计时不会停。
accept = 接受
challenge-closes-in = { $time } 后关闭。
waiting-for-name = 正在等{ $name }
waiting-for-opponent = 正在等对手
challenges-you = { $name }向你挑战
challenges-other = { $name }向{ $other }挑战
challenge-is-listed = 它已用你的名字显示在大厅。你也可以发送链接。
challenge-send-link = 发送这个链接。最先接受的人和你下。
challenge-daily-wait = 你可以关掉页面。有人接受后对局就开始。
challenge-keep-open = 请让本站保持打开，在哪个页面都行。对局开始时会通知你。
challenge-for-another = 这个挑战是给别的玩家的。
challenge-over =
    { $status ->
        [accepted] 这个挑战已被接受
        [declined] 这个挑战已被拒绝
        [expired] 这个挑战已过期
       *[cancelled] 这个挑战已取消
    }
challenge-to-you = 给你的挑战
your-challenge = 你的挑战
cancel-the-challenge = 取消挑战
fact-public = 公开
spoken-challenge = { $name }向你挑战。请在页面顶部接受或拒绝。
name-declined = { $name }拒绝了。
your-challenge-has-expired = 你的挑战已过期。
count-online = { $count } 人在线
count-open-games = { $count } 局可加入
reconnecting = 正在重连…
no-open-games-just-now = 现在没有可加入的对局。
lobby-post-one = 发个挑战，等人来应战。
lobby-names-public = 加入大厅里的对局，你的名字会公开。
count-waiting = { $count } 人在等
fact-to-you = 给你的
seated-of-seats = { $count }/{ $seats } 人入座
the-lobby = 大厅
by-link = 用链接
not-rated = 不计分
not-rated-no-clock = 不计时就不计分
send-the-challenge = 发送挑战
post-in-the-lobby = 发到大厅
get-a-link = 生成链接
challenge-name = 挑战{ $name }
challenge-offline-player = 对方不在线。每日棋的挑战保留 14 天，其他的保留 30 分钟。
challenge-program = 这是一个程序。它会拒绝不支持的游戏或计时。如果它正忙，会在下完一局后回应。
game-is-private = 这局不会出现在任何公开列表里。
waiting-for-people = 正在等真人
wait-about = 本站打开期间最多等 30 分钟，对局开始时会通知你。
play-the-computer-meanwhile = 先和电脑下一局
wait-meanwhile-about = 那局不计时，你可以以后再接着下。
see-the-lobby = 看看大厅
stop-waiting = 不等了
rematch = 再战
game-is-rated = 计分对局会显示在你的主页，所以你的名字会公开。

## Rooms and the queue

room-has-closed = 房间 { $code } 已关闭。
removed-from-room = 房主把你移出了房间 { $code }。
spoken-game-begun = 你的对局开始了。链接在页面顶部。
title-challenged = 有人向你挑战
title-game-begun = 你的对局开始了
game-begun = 对局已开始
your-room = 你的房间
still-waiting = 等待中
close-open-room = 关闭你的房间吗？
leave-open-room = 离开你所在的房间吗？
one-wait-only = 你只能在一个地方等待，而你现在在房间 { $code }。
close-it = 关闭房间
leave-it = 离开房间
code-field = 房间代码或比赛代码
join-about = 输入房间或比赛的代码，或粘贴链接。
join-no-code = 没有代码？<a>自己创建一个房间</a>。
their-room-is-full = 他们的房间满了。
others-have-gone-on = 他们已经先开始了。
others-removed-you = 房主把你移出了他们的房间。
you-cannot-join-the-others = 你不能加入其他人
open-a-new-room = 创建新房间
queue-ended = 你已不在等待匹配。请再试一次。
match-found = 找到对手了。<a>前往你的对局</a>
finding-a-match = 正在寻找对手
already-playing = 已在对局中
time-waited = 已等待时间
queue-about = 如果人不够，电脑会坐上空座位。
in-a-quick-match = 你已经在一局快速匹配中
in-a-quick-match-text = 先下完或离开，再找下一局。
its-host-left = 房主离开了。
room-expired = 没有及时开始。
back-to-the-last-game = 返回上一局
this-room-has-closed = 这个房间已关闭
not-in-room = 你不在这个房间里
not-in-room-why = 房主把你移出了，你不能再加入。
this-game-has-started = 这局已经开始
you-can-still-watch-it = 你仍然可以观战。
left-out =
    { $cause ->
        [left] { $name }离开了上一局，仍可加入。
        [waiting] { $name }在等别的对局，仍可加入。
        [playing] { $name }在下别的对局，仍可加入。
       *[away] { $name }刚才不在，仍可加入。
    }
room-starts-when-full = 坐满后自动开始。
room-computers = 空座位由{ $level }电脑补上。
room-closes-in = 房间将在 { $time } 后关闭。
room-daily-wait = 你可以关掉页面。房间和之后的对局会显示在首页。
fact-host-does-not-play = 房主不参加
fact-hints-allowed = 允许提示
fact-locked = 已上锁
fact-listed = 显示在大厅，名字公开
empty-seat = 空座位
room-waits-for-players = 正在等玩家…
room-waits-for-host = 正在等房主开始…
lock-the-room = 锁上房间
start-when-full = 坐满就开始
room-locked-to-you = 房主锁上了房间。你可以留在这里等解锁后加入，或者观战。
room-full-to-you = 房间满了。你可以留在这里等空座位，或者观战。
room-is-locked = 房间已上锁
room-is-locked-text = 房主解锁前，别人不能加入。
invite-friends = 邀请朋友
room-code = 房间代码
room-qr-code = 房间链接的二维码
close-this-room = 关闭这个房间吗？
close-room-consequence = 你是房主，你离开后房间会对所有人关闭。
remove-member-consequence = 对方不能再加入这个房间，也不能加入它“再来一局”的房间。
name-joined = { $name }加入了。

## Daily games

clear-these-results = 隐藏这些结果
ended-while-away = 你不在时结束的对局
more-results = 还有 { $count } 个结果
waiting-for-players = 正在等玩家
more-rooms = 还有 { $count } 个房间
players-of-seats = { $count }/{ $seats } 人
all-your-games = 你的所有对局
next-game-of = 下一局（{ $count }）
next-game = 下一局

## Notifications

push-failed = 这个浏览器无法开启通知。
push-blocked = 浏览器拦截了本站的通知。请在设置里允许。
notifications-are-on = 通知已开启。
notify-me = 提醒我
push-impossible = 这个浏览器收不到本站的通知。
notify-me-on-this-device = 在这台设备上提醒我
notifications = 通知
push-about = 收到挑战、每日棋轮到你、时间快用完时，都会通知你。
push-challenge = 新的挑战
push-challenge-body = { $names }想和你下棋。
push-time-low = 你的时间快用完了
push-against = 对手是{ $names }。
push-against-with-time = 对手是{ $names }。请在{ $time }内走棋。

## Profiles and ratings

rating-graph = { $count } 局的等级分：从 { $from } 到 { $to }。最低 { $lowest }，最高 { $highest }。
show-older-games = 显示更早的对局
fact-against = 对手是{ $name }
fact-separator = ，
fact-rating = 等级分 { $change }
fact-from-a-position = 从指定局面开始
count-takebacks = 悔棋 { $count } 次
fact-with-hints = 用了提示
leaderboard-about = 每种速度有各自的等级分。两位真人之间的快速匹配算作标准。
speed = 速度
nobody-is-rated-yet = 还没有人有等级分。
leaderboard-programs = 电脑的等级分是固定的。程序在线时你可以向它挑战。
played-before = 以前玩过？
plays-as = 这个浏览器的玩家是 <b>{ $name }</b>。
public-profile = 公开主页
finished-games = 已结束
games-that-you-hosted = 你当房主的对局
you-play-as = 你现在叫{ $name }。
rename = 改名
profile-type-code = 输入恢复码或另一台设备上的代码，就能在这里成为那个玩家。
not-online = 不在线
won-and-lost = <b>{ $won }</b> 胜 · <b>{ $lost }</b> 负
with-no-winner = <b>{ $count }</b> 局无胜者
provisional = 暂定
provisional-about = ? 表示暂定等级分：对局还太少，不够可靠。它排在其他人之后。
rating-kind =
    { $speed ->
        [blitz] { $game } 快棋
        [daily] { $game } 每日棋
       *[standard] { $game } 标准
    }
count-games = { $count } 局

## Follows and blocks

people-none = 和你下过棋的人会出现在这里。在对方主页点关注，就能看到对方是否在线。
block-again = 重新屏蔽
unblock = 取消屏蔽
following = 已关注
played-lately = 最近的对手
blocked-players = 已屏蔽
block-question = 屏蔽{ $name }吗？
block-consequence = 你们不会被匹配到一起，也不能互相挑战或加入对方的房间。对方不会收到通知。
blocked = 已屏蔽
unfollow = 取消关注
follow = 关注
score-against = 你的战绩：<b>{ $ahead }</b> 胜 · <b>{ $behind }</b> 负 · <b>{ $level }</b> 平

## Devices, codes and data

banned-heading = 你已被这个服务器封禁
banned-why = 管理员封禁了你的玩家。解封后，这个浏览器可以继续玩。
now-plays-as = 这个浏览器的玩家现在是{ $name }。
link-or-recovery-code = 链接或恢复码
link-this-device = 关联这台设备
use-this-code = 使用这个代码
device-label = { $system } 上的 { $browser }
device-unknown = 未知设备
device-linked = 已关联 { $device }。
device-removed = 已移除 { $device }。
recovery-in-doubt = 拿着被移除设备的人可能知道你的恢复码，并用它回来。生成新的恢复码可以防止这种情况。
devices = 设备
recovery-code = 恢复码
recovery-have = 你已经有了。
recovery-none = 你还没有。
recovery-purpose = 设备丢了或清空了浏览器时，它能找回你的对局和等级分。
make-a-new-recovery-code = 生成新的恢复码
make-a-recovery-code = 生成恢复码
device-last-used = 上次使用：{ $date }
this-device = 这台设备
device-added = 添加于 { $date }
sign-out = 退出登录
sign-out-last-device = 你没有恢复码，也没有别的设备，所以会永远失去你的对局和等级分。
sign-out-way-back = 想回来，需要恢复码或另一台设备生成的链接。
sign-out-of-this-device = 在这台设备上退出登录吗？
remove-device-consequence = 它不能再以你的身份下棋。还没用过的链接也会失效。
link-warning = 这个浏览器将成为生成这个链接的玩家。确定是你本人再继续。
link-type-code = 输入你的恢复码，或另一台设备在“你的对局”里显示的代码。
link-a-device = 关联设备
play-on-this-device-too = 也在这台设备上玩
link-code-is = 给另一台设备的代码是 { $code }
the-link-has-expired = 链接已过期。
copy-the-link = 复制链接
link-another-device = 关联另一台设备
link-loopback = 只有这台电脑能打开这个链接。请在另一台设备上用这台电脑的网络地址打开 Hedgerun，并在“你的对局”里输入代码。
qr-code-of-the-link = 链接的二维码
link-scan = 用另一台设备扫一扫，或在上面打开 <b>{ $address }</b> 并输入：
link-expires = 只能用一次，{ $time } 后过期。用了它的人能以你的身份下棋。
erase-your-player = 注销你的玩家吗？
erase-consequence = 这无法撤销。想保留对局的话，请先导出。
erase-goes = <b>会删除：</b>你的名字、等级分、对局列表、关注、屏蔽、设备和恢复码。你会离开正在下的对局。
erase-stays = <b>会保留：</b>你对局里的着法（你的座位显示为“已注销玩家”），以及对手的等级分。
erase-for-good = 永久注销
export-no-games = 你还没有下完的对局。
your-player-is-erased = 你的玩家已注销。
your-data = 你的数据
export-my-games = 导出我的对局
export-my-account = 导出我的账号
erase-my-player = 注销我的玩家
replace-the-recovery-code = 更换恢复码吗？
recovery-replace-consequence = 现在的恢复码会失效。
replace-it = 更换
recovery-lost = 新的恢复码已生成，但没有传到这里。旧的已经失效。请马上再生成一个。
recovery-code-is = 你的恢复码是 { $code }
recovery-write-down = 请马上记下来：它只显示一次。拿到它的人能以你的身份下棋。
copy-the-code = 复制代码
take-your-seat = 入座
continue = 继续
your-seat-is-ready = 你的座位准备好了
seat-link-about = 这个浏览器将使用你在来源网站上的玩家。
start-as-a-new-player = 以新玩家开始吗？
start-afresh-consequence = 这个浏览器会忘记原来的玩家。只有恢复码或链接才能找回。
start-afresh = 重新开始
still-signed-out = 服务器仍然不认识这个浏览器。
signed-out = 已退出登录
this-browser-is-signed-out = 这个浏览器已退出登录
signed-out-as = 服务器不再认得它是 <b>{ $name }</b>。
signed-out-unknown = 服务器不再认得它。
signed-out-why = 可能是这台设备被移除了，玩家被注销或已过期，或者服务器丢失了数据。
get-your-player-back = 找回你的玩家
signed-out-type-code = 输入你的恢复码，或你另一台设备上的代码。
no-code = 没有代码？
signed-out-no-code = 如果服务器找回了数据，再试一次就能成功。在你重新开始之前，这个浏览器不会忘记任何东西。
save-a-recovery-code-first = 先保存恢复码
switch-games-stay = 对局不会转给另一个玩家。想找回它们，需要恢复码或另一台设备。
switch-still-playing = 还有一局正在进行。
switch-room-closes = 你的房间 { $code } 会对所有人关闭。
switch-room-goes-on = 你的房间 { $code } 会在没有你的情况下继续。
switch-player-now = 这个浏览器现在的玩家是 <b>{ $name }</b>。
switch-players = 切换玩家吗？
switch = 切换

## Tournaments

cross-in-play = { $name }对{ $other }：进行中
cross-result = { $name }对{ $other }：{ $points }
points = 积分
cross-table = 对阵表
bye = 轮空
clocks-fixed = 固定时长
rounds = 轮数
length = 时长
break = 休息
no-show-limit = 缺席判负
start-at = 开始时间
plan-start-about = 不设开始时间，就由你来开始。缺席的人这局判负，并暂停参赛。
format = 赛制
new-tournament = 创建比赛
plan-example-name = 周五棋社
at-a-table = 每桌人数
plan-more = 休息、开始时间和公开设置
create = 创建
plan-is-listed = 任何人都能找到并加入。里面的名字都会公开。
tournament-is-private = 只有知道链接或代码的人才能看到。
lasts-arena = 算上最后几局，最多需要 <b>{ $time }</b>。
lasts-at-most = 最多需要 <b>{ $time }</b>。
lasts-round-robin = 6 人最多需要 <b>{ $six }</b>，10 人最多需要 <b>{ $ten }</b>。
lasts-plus-breaks = 休息时间另算。
break-until-told = 直到我继续
break-none = 不休息
no-show-after = { $time }后
earlier-round = 上一轮
round-number = 第 { $number } 轮
later-round = 下一轮
has-a-bye = { $name }轮空，得 1 分。
show-all-games = 显示全部 { $count } 局
no-show = 缺席
set-by-the-organiser = 由组织者判定
in-play = 进行中
correct-result = 更正
tournaments-about = 为班级、社团或朋友办一场吧。谁都不用注册。
open-to-everyone = 人人可参加
none-is-listed-just-now = 现在没有公开的比赛。
tournaments-unreadable = 暂时无法读取你的比赛。
your-tournaments = 你的比赛
show-older-tournaments = 显示更早的比赛
fact-organised-by-you = 由你组织
countdown-end = 剩余时间
starts-in = 距离开始
your-tournament-game-has-begun = 你的比赛对局开始了
second-game-by-tournament = 两局都在计时。不去那边走第一步，就会判负。
go-to-it = 前往
taking-you-there = 正在带你过去…
result-changed = 这局的结果刚刚变了。
start-round = 开始第 { $number } 轮
start-some-away = 现在有 { $count } 人不在。没有及时来的人会判负。
round-robin-closes = 循环赛开始后就不能加入了。
start-question = { $count } 人就开始吗？
cancel-tournament-consequence = 比赛会对所有人关闭，不进行任何对局。
cancel-this-tournament = 取消这场比赛吗？
cancel-it = 取消比赛
keep-it = 保留
end-tournament-in-play = 不再安排新对局。进行中的对局仍然算数，之后排名确定。
end-tournament-consequence = 不再进行对局，排名就此确定。
end-this-tournament-now = 现在结束比赛吗？
remove-entry-before = 对方不能再加入这场比赛。
remove-entry-after = 对方不会再被安排对局，也不能回来。已下的对局仍然算数。
entry-paused = 你已暂停，回来之前不会安排对局。
entry-no-show = 你错过了一局，回来之前不会安排对局。
entry-removed = 组织者把你移出了这场比赛。
your-name-in-this-tournament = 你在这场比赛中的名字
entry-name-public = 这场比赛显示在大厅，你的名字会公开。
entry-name-private = 它只显示在这里和这场比赛的对局里。
save = 保存
entry-full = 这场比赛人满了。你可以观战。
entry-too-late = 循环赛开始后就不能加入了。你可以观战。
come-back = 回来参赛
change-name = 改名
pause = 暂停
you-are-in = { $name }，你已加入
rank-of = 名次（共 { $count } 人）
entry-bye = 你这一轮轮空，得 1 分。
entry-last-games = 最后一局结束后，排名就确定了。
entry-daily = 你可以关掉页面。每一局都会显示在首页。
entry-keep-open = 让本站保持打开，会自动带你进入每一局。请在 { $time }内走第一步。
looking-for-your-next-game = 正在为你安排下一局…
entry-next-round = 这一轮开始时，会自动带你进入下一局。
end-this-game = 结束这局吗？
end-table-consequence = 对局立即结束，按你在这里选的结果计算。等级分不变。
correct-this-result = 更正这个结果吗？
correct-consequence = 排名立即更新。等级分和之前的对阵不变。
correct-it = 更正
result-draw = 和棋
result-wins = { $name }获胜
and-more = 另有 { $count } 人
podium = 领奖台
count-points = { $points } 分
full-screen = 全屏
leading-boards = 领先者的对局
standings = 排名
page-of = 第 { $number } 页，共 { $count } 页
tournament-qr-code = 比赛链接的二维码
join-at = 在 <b>{ $address }</b> 加入
tiebreak-buchholz = 对手分
tiebreak-buchholz-text = 对手分是你所有对手的积分之和。
tiebreak-sonneborn = 索伯分
tiebreak-sonneborn-text = 索伯分是你战胜的对手的积分，加上战平的对手积分的一半。
tiebreak-wins = 胜局
tiebreak-wins-text = 再相同则胜局多的在前。
tiebreak-games-text = 积分相同时，对局少的在前。
paused = 已暂停
nobody-has-joined-yet = 还没有人加入。
format-swiss = 瑞士制
format-round_robin = 循环赛
format-arena = 竞技场
starts-at-time = { $time } 开始
not-started = 未开始
finished = 已结束
round-of = 第 { $number } 轮，共 { $count } 轮
under-way = 进行中
needs-two-players = 至少需要两位玩家。
start-when-ready = 大家准备好就可以开始。
projector-view = 投影模式
invite-players = 邀请玩家
tournament-code = 比赛代码
show = 显示
count-here-now = { $count } 人在场
loading = 加载中…
show-all-players = 显示全部 { $count } 人
more-under-games = “对局”里还有 { $count } 局
scoring-of-two = 胜一局得 1 分，和棋得 ½ 分。
scoring-of-more = 每局最多得 1 分，按名次在你之后的对手所占比例计算。
all-games = 所有对局
cancel-the-tournament = 取消比赛
end-the-tournament = 结束比赛
about-heading = 关于
ended-on = 结束于 { $time }。
tournament-is-listed = 它显示在大厅，所以名字是公开的。
to-the-tournament = 返回比赛
how-it-goes-swiss = 轮数固定。积分相近的人对阵，没有人被淘汰。
how-it-goes-round_robin = 每两个人都下一局。最多 20 人，每桌两人。
how-it-goes-arena = 在规定时间内，下完一局就马上安排下一局。
count-rounds = { $count } 轮
game-to-goal =
    { $goal ->
        [centre] { $game }（走到中心）
       *[edge] { $game }（走到对面）
    }
fact-tables-of = 每桌 { $count } 人
it-starts-by-itself = 会自动开始。
starts-with-two = 有两人加入就开始。
the-organiser-starts-it = 由组织者开始。
count-in-play = { $count } 局进行中
the-last-games = 最后几局
round-is-next = 接下来是第 { $number } 轮
needs-two-active = 需要两位没有暂停的玩家。

## Refusals: by the API's `cause`, or else by its `code`

error-switched = 另一个标签页切换了这个浏览器的玩家。
error-signed_out = 服务器不认识这个浏览器。
error-unreachable = 连不上服务器。请检查网络后再试。
error-wait = 次数太多了。请 { $seconds } 秒后再试。
error-in-move = 第 { $number } 步（第 { $round } 轮，{ $move }）：{ $reason }
error-bad_request = 服务器无法接受这个请求。
error-bad_notation = 读不懂。着法请写成 e2、e3h 或 e3v 这样。
error-unauthorized = 服务器不认识这个浏览器。
error-not_your_seat = 你现在不能在这个座位下棋。
error-not_host = 只有房主或组织者能这样做。
error-not_allowed = 你不能在这里这样做。
error-name_locked = 服务器管理员已设定并锁定你的名字。
error-origin_not_allowed = 这个页面不能使用这个服务器。
error-unknown_game = 没有这局。可能太久了，没有保留。
error-unknown_room = 没有这个代码的房间。请检查代码，或要一个新链接。
error-unknown_challenge = 没有这个挑战。可能早就结束了。
error-unknown_tournament = 没有这场比赛。请检查代码。
error-unknown_player = 没有这个玩家。
error-unknown_device = 没有这台设备。可能已经移除了。
error-unknown_analysis = 没有这份分析。可能已经过期。
error-unknown_puzzle = 没有这道谜题，或者它属于别的玩家。
error-not_found = 这个地址什么也没有。
error-method_not_allowed = 这个地址不能这样使用。
error-not_your_turn = 还没轮到你。
error-stale_ply = 对局已经往下走了。请再看看。
error-game_over = 对局已经结束。
error-game_not_over = 那局还在进行。
error-room_full = 房间满了。
error-room_started = 这个房间的对局已经开始。
error-room_closed = 这个房间已关闭。
error-room_locked = 房主锁上了这个房间。
error-challenge_closed = 这个挑战已经关闭。
error-challenger_away = 发起挑战的人现在不在。请稍后再试。
error-tournament_closed = 这场比赛已经结束。
error-tournament_full = 这场比赛人满了。
error-too_few_players = 需要两位在场的玩家。
error-name_taken = 这场比赛里有人用了这个名字。请换一个。
error-draw_too_soon = 再过 { $moves } 步才能再次求和。
error-changed = 情况刚刚变了。请再看看。
error-too_large = 太大了。
error-illegal_step = 你的棋子不能走到那里。
error-off_board = 那里不在棋盘上。
error-no_walls_left = 你的墙用完了。
error-wall_overlaps = 会和别的墙重叠。
error-wall_crosses = 会和别的墙交叉。
error-wall_blocks_route = 会让某个棋子到不了终点。
error-rate_limited = 一下子太多了。请稍后再试。
error-internal = 服务器出错了。
error-unavailable = 服务器暂时无法处理。请稍后再试。
cause-banned = 这个玩家已被这个服务器封禁。
cause-draining = 服务器暂时不开始新对局。请晚些再试。
cause-computers_busy =
    { $advice ->
        [easier_level] 这个难度的电脑都在忙。请稍后再试，或选低一些的难度。
       *[wait] 电脑都在忙。请稍后再试。
    }
cause-live_game =
    { $reach ->
        [nearby] 这个局面和你与别人的一局太接近，不能问电脑。
        [game] 那局结束后才能分析。
       *[everywhere] 你和别人的计时对局结束前，不能使用提示和分析。
    }
cause-no_move = 你在这局还没有可以悔的棋。
cause-all_attempted = 这类谜题你都做过了。换个主题或游戏吧。
cause-hosting_another_room = 你是房间 { $code } 的房主。请先开始或离开它。
cause-removed = 房主把你移出了这个房间。自己创建一个吧。
cause-no_members = 还没有人加入这个房间。
cause-accepted = 这个挑战已经有人接受了。
cause-declined = 这个挑战已被拒绝。
cause-cancelled = 这个挑战已取消。
cause-expired = 这个挑战已过期。
cause-player_unavailable = 现在不能和这个玩家下棋。
cause-too_many_games = 你有 { $most } 局正在进行。请先下完或离开一局。
cause-too_many_challenges = 你有 { $most } 个未结束的挑战。请先取消一个。
cause-too_many_rooms = 你在 { $most } 个每日棋房间里。请先离开一个。
cause-too_many_tournaments = 你有 { $most } 场比赛还没结束。请先结束一场。
cause-list_full = 这个列表最多 { $most } 人。请先移除一个。
cause-round_robin_begun = 已经开始的循环赛不能加入。
cause-start_out_of_range = 请选择从现在起一年内的时间。
cause-wrong_link = 这个链接不对、已用过或已过期。请重新生成。
cause-wrong_recovery_code = 这个恢复码不对，或已被新的取代。
cause-not_a_code = 这不是代码。链接的代码有 { $link } 个字母和数字，恢复码有 { $recovery } 个。
cause-name_too_long = 名字最多 { $most } 个字。
cause-name_blank = 名字不能为空。
cause-variant_unclear = 棋谱没写是哪种游戏，而着法符合好几种。请选择游戏。
