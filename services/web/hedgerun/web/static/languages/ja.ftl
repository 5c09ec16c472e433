### Translated from en.ftl by a language model, and not yet checked by a native speaker. See README.md.

## The language

language-direction = ltr
language-later = 次にネットにつながった状態でページを開くと、言語が変わります。
language-name = 日本語
language-of-browser = ブラウザーの言語
language-switch = 言語
site-description = 壁で相手の道をふさいで、自分のコマを先にゴールさせよう。
site-needs-javascript = Hedgerun には JavaScript が必要です。

## On several screens

allow-hints = ヒントを使える
away = 不在
back-to-the-game = 対局にもどる
back-to-the-review = ふり返りにもどる
back-to-the-start = 最初の画面へ
back-to-your-game = 自分の対局にもどる
banned = 利用停止中
block = ブロック
cancel = やめる
cancelled = 中止
challenge-player = 挑戦する
clock = 時計
close = 閉じる
colour-amber = 黄色
colour-pink = ピンク
colour-teal = 水色
colour-violet = むらさき
computer = CPU
computer-easy = CPU（かんたん）
computer-hard = CPU（つよい）
computer-nightmare = CPU（最強）
computer-normal = CPU（ふつう）
confirm-steps = 動く前に確認
copy-link = リンクをコピー
count-more = ほか{ $count }件
count-players = { $count }人
decline = ことわる
download-the-record = 棋譜をダウンロード
end-game = 対局を終了
end-it = 終了する
ended-abandoned = 対局は中止になりました。
ended-by-move-limit = 手数が上限に達しました。
fact-not-rated = レートなし
fact-rated = レート戦
find-a-match = 相手をさがす
game = ゲーム
game-is-listed = この対局はロビーに出るので、だれでも観戦できます。名前も公開されます。
game-over = 対局終了
games = 対局
go-to-your-game = 自分の対局へ
goal = ゴール
goal-is-centre = ゴール：まんなか
goal-is-far-edge = ゴール：向こう側
goal-is-top-row = ゴール：一番上の列
have-a-code = コードがある？
hint = ヒント
hint-step = 壁はもうありません。印のマスへ進もう。
hint-step-or-wall = 印のマスへ進むか、すき間に壁を置こう。
host = ホスト
i-play-too = 自分も参加する
join = 参加
join-by-code = コードで参加
keys-help = 矢印キーで選び、Enter で決定。W で壁を持ち、R で回し、Escape でもどします。
leaderboard = ランキング
leave = 退出
level = 強さ
list-in-the-lobby = ロビーに出す
live-games = 対局中のゲーム
lobby = ロビー
make-a-challenge = 挑戦状を出す
mode-challenge = 挑戦
mode-quick = すぐ対戦
mode-tournament = 大会
more-games = ほか{ $count }局
name = 名前
name-with-colour = { $name }（{ $colour }）
new-game = 新しい対局
next = 次へ
next-move = 次の手
no-clock = 時計なし
no-connection = つながりません
no-games-yet = まだ対局がありません。
notify-me-of-my-turns = 自分の番を通知する
on-a-keyboard = キーボードでは：{ $keys }
online = オンライン
open = 開く
open-a-record = 棋譜を開く
people = プレイヤー
phrases = ひとこと
play-a-game = 自分も遊ぶ
play-again = もう一局
play-from-here = ここから対局
play-now = 遊ぶ
play-on = 続ける
play-two-games-at-once = 2局を同時に遊びますか？
player = プレイヤー
players = プレイヤー
playing = 対局中
previous-move = 前の手
program = プログラム
programs = プログラム
puzzles = パズル
rank = 順位
rated = レート戦
rating = レート
ratings = レート
remove = 外す
remove-name = { $name }を外す
remove-name-question = { $name }を外しますか？
removed = 除外
resign = 降参
result = 結果
review = ふり返り
room-named = 部屋 { $code }
room-of = { $name }の部屋
rules = ルール
seat-out = 脱落
seats = 席
share = 共有
show-routes = 道を表示
speed-blitz = 早指し
speed-daily = デイリー
speed-standard = 標準
spoken-turn-you = あなたの番です。
start = スタート
still-playing = 対局中
strategy = 勝つコツ
take-back = 待った
taken-back = 1手もどしました。
theme = テーマ
time-left = 残り{ $time }
to-go = あと{ $count }歩
to-move = { $name }の番
told-step = { $name }が <b>{ $move }</b> へ進みました。
told-step-you = あなたは <b>{ $move }</b> へ進みました。
tournaments = 大会
try-again = もう一度
tutorial = レッスン
tutorial-offer = はじめて？ 2分で覚えよう
undo = もどす
verdict-computer = CPUの勝ち。
verdict-draw = 引き分け。
verdict-no-winner = 勝者なし。
view = 見る
wait = 待つ
wait-ended = 相手さがしは終わりました。
wall = 壁
watch = 観戦
welcome = ようこそ
who = 相手
you = あなた
your-games = 自分の対局
your-name = 名前
your-turn = あなたの番

## Around every screen

time-days = { $days }日{ $hours }時間
time-hours = { $hours }時間{ $minutes }分
ordinal = { $place }位
browser-too-old = このブラウザーは古いため、Hedgerun を使えません。更新してください。
menu = メニュー
main-menu = メイン
operator-notice = お知らせ
sorry = ごめんなさい
nothing-here = 見つかりません
no-such-page = このアドレスにページはありません。
name-unchanged = 今は名前を変えられません。
menu-play = 遊ぶ
menu-learn = 学ぶ
menu-results = 成績
close-the-menu = メニューを閉じる
all-screens = すべての画面
sound = 音
dark-theme = ダークテーマ
api-docs = API
clocks-turn = 1手 { $turn }
clocks-gain = { $bank }＋1手ごとに{ $gain }
clocks-bank = 持ち時間 { $bank }
clocks-gain-and-turn = { $bank }＋1手ごとに{ $gain }、1手は{ $turn }まで
clocks-turn-and-bank = 1手 { $turn }、持ち時間 { $bank }
stay = 残る
no-new-games-just-now = 今は新しい対局を始められません
server-unavailable = サーバーが今は対応できません
please-wait-a-moment = 少し待ってください
something-went-wrong = 問題が起きました
screen-not-loaded = この画面を読みこめませんでした。
name-is-locked = サーバーの管理者が名前を決めたので、変えられません。
optional = なくてもOK
your-pawn = 自分のコマ
mode-computer = CPUと
mode-room = 友だちと
mode-device = 1台で
level-easy = かんたん
level-normal = ふつう
level-hard = つよい
level-nightmare = 最強
fact-goal =
    { $goal ->
        [centre] まんなかへ
       *[edge] 向こう側へ
    }
former-player = 退会したプレイヤー
connection-lost = 接続が切れました。再接続中…
offline = オフライン
close-the-notice = お知らせを閉じる
walls-left = 壁は残り{ $count }枚
loopback-warning = <b>友だちはこのリンクを開けません。</b>このコンピューターだけを指しています。サーバーを <code>--host 0.0.0.0</code> で起動してネットワークアドレスでこのページを開くか、<code>HEDGERUN_PUBLIC_URL</code> を設定してください。
link-copied = リンクをコピーしました。
copy-link-by-hand = このリンクをコピーしてください：{ $text }
code-copied = コードをコピーしました。
copy-code-by-hand = このコードをコピーしてください：{ $text }
share-invitation = { $site } でいっしょに遊ぼう
contact = 問い合わせ

## The first screen

unknown-in-link = このリンクの { $key } は正しくありません。使えるのは { $options } です。
clock-rule-gain = 1手ごとに{ $time }ふえます。
clock-rule-bank-only =
    { $whose ->
        [game] この対局の持ち時間は { $bank } です。
       *[other] この時計では、持ち時間は { $bank } です。
    }
clock-rule-flag = 時間がなくなると負けです。
clock-rule-turn =
    { $whose ->
        [game] この対局では、1手の時間は { $turn } です。
        [quick] 「すぐ対戦」では、1手の時間は { $turn } です。
       *[standard] 標準の時計では、1手の時間は { $turn } です。
    }
clock-rule-timeout = すぎると自動で1歩進みます。
clock-rule-twice =
    { $cost ->
        [game] 2回続くと負けです。
       *[seat] 2回続くと、CPUがあなたの席に着きます。
    }
clock-rule-bank = 持ち時間は全部で { $bank } です。
how-to-play = 遊び方
help-goal = 先にゴールしよう
help-goal-text =
    { $goal ->
        [centre] まんなかの王冠に最初に着いたコマの勝ちです。
       *[edge] 自分の色がついた向こう側に最初に着いたコマの勝ちです。
    }
help-step = 1歩進むか…
help-step-text = 上下左右に1マス動きます。前にコマがいたら飛びこえられます。飛べないときは横へ回りこめます。
help-wall = …壁を置く
help-wall-text = 壁は{ $count }枚、長さは2マスです。相手を遠回りさせよう。ただし、全員にゴールへの道を残すこと。
help-clock = 時間に注意
help-typing = 手は入力もできます。<b>e2</b> は移動、<b>e3h</b> は e3 と f3 の上の壁、<b>e3v</b> は e3 と e4 の右の壁です。
more-games-with-turns = ほか{ $count }局（あなたの番：{ $yours }局）
a-game-that-you-host = あなたがホストの対局
fact-move = { $number }手目
a-computer-has-your-seat = CPUがあなたの席にいます
you-are-out = 脱落しました
against = 相手：{ $names }
on-one-device = 1台で：{ $names }
open-a-room = 部屋を作る
way-to-play = 遊び方を選ぶ
goal-centre = まんなか
goal-edge = 向こう側
wait-for-people-only = 人が来るまで待つ
names = 名前
name-for = { $colour }の名前
more = その他
pitch = ゴールへ走れ。<span>壁でじゃましろ。</span>
offline-about = サーバーにつながりません。「1台で」とレッスンはそのまま遊べます。
no-thanks = いらない
second-game-by-queue = ほかの人との対局がまだ続いています。その対局は止まりません。
no-live-games = 今は「すぐ対戦」や公開の部屋で遊んでいる人がいません。

## The board

confirm-wall = 壁 <b>{ $move }</b>。位置を合わせて決定。
confirm-step = <b>{ $move }</b> へ進む？ 決定を押そう。
rotate = 回す
confirm = 決定
aimed-wall = 壁 { $move }。
aimed-step = { $move }。
enter-plays-it = Enter で決定します。
board = 盤
board-pawn = { $colour } { $square }
board-pawn-out = { $colour } 脱落
board-position = コマ：{ $pawns }。壁：{ $walls }。
board-position-no-walls = コマ：{ $pawns }。壁：なし。

## A game

taken-back-and-finished = その手は前にもどしていて、その対局も終わっています。ふり返りの「ここから対局」を使ってください。
taken-back-before = その手は前にもどしています。この対局はそこからの続きです。
take-my-seat-back = 自分の席にもどる
hint-taken-over = 2回時間切れになり、CPUが席に着きました。
go-on-offline-hint = サーバーにつながりません。
sending-your-move = 手を送っています…
hint-reconnecting = 再接続中。サーバー停止中は時間が減りません。
hint-clocks-wait = プレイヤーがもどるまで時計は止まります。
hint-out = 持ち時間がなくなりました。ほかの人は続けます。
hint-no-show = 相手が来ていません。1手指せば勝ちです。
hint-first-move = 時間内に最初の手を指さないと不戦敗です。
wait-for-your-turn = 自分の番を待とう。
hint-given-up = 席をはなれて観戦しています。
hint-host = ホストとして観戦しています。
you-are-watching = 観戦中です。
it-is-not-your-turn = あなたの番ではありません。
type-a-move = 手を入力
type-a-move-example = 手を入力：e2、e3h
send = 送る
offered = 申しこみ中
spoken-turn = { $name }の番です。
spoken-steps = 進めるマス：{ $squares }。
spoken-no-steps = 進めるマスはありません。
time-is-short = 時間がありません。
this-game-has-no-clock = この対局に時計はありません。
leaving-can-wait = あとで続けたいときは、ページを閉じるだけでOKです。
leave-this-game = この対局から退出しますか？
resign-this-game = 降参しますか？
end-this-game-for-everyone = 全員の対局を終了しますか？
end-game-consequence = すぐに終わり、勝者はいません。
leaving-loses-rated = あなたの負けで、{ $name }の勝ちになります。レートが下がります。
leaving-loses = あなたの負けで、{ $name }の勝ちになります。
leaving-wins = 相手が来なかったので、あなたの勝ちです。
leaving-ends-game = 全員の対局が終わり、勝者はいません。
leaving-gives-seat = CPUがあなたの席に着き、ほかの人は続けます。席にはもどれません。
leaving-changes-nothing = もう脱落しているので、ほかの人には影響しません。
offer-a-draw = 引き分けを提案
withdraw-offer = 提案をやめる
accept-draw = 引き分ける
draw-offer = { $name }が引き分けを提案中。
draw-offer-to-you = { $name }が引き分けを提案中。指すとことわれます。
said = { $name }「{ $phrase }」
said-you = あなた「{ $phrase }」
phrase-hello = こんにちは
phrase-good_luck = よろしくね
phrase-have_fun = 楽しもう
phrase-nice_move = いい手だね
phrase-nice_wall = いい壁だね
phrase-oops = しまった
phrase-thanks = ありがとう
phrase-be_right_back = すぐもどるね
phrase-good_game = いい勝負！
phrase-well_played = おみごと
phrase-one_more = もう一局？
phrase-goodbye = またね
say = 話す
phrase-not-sent = 接続が切れているため、送れませんでした。
show-others-phrases = 相手のひとことを表示
timeout-warning =
    { $cost ->
        [game] 次も続くと負けです。
       *[seat] 次も続くと、CPUが席に着きます。
    }
you-lost = あなたの負け。
your-pawn-won-without-you = コマがひとりで勝ちました。
place-shared = { $count }人中、同率{ $place }です。
place-own = { $count }人中{ $place }です。
ended-unrated = 両者が指す前に終わったため、レートは変わりません。
ended-by-operator = サーバーの管理者が対局を終了しました。
ended-by-organiser = 主催者が対局を終了しました。結果は大会の画面で見られます。
ended-by-no-show = 時間内にだれも最初の手を指しませんでした。
ended-by-host = ホストが対局を終了しました。
ended-by-agreement = 両者が合意しました。
ended-by-leaving = { $name }が退出したので、全員の対局が終わりました。
ended-by-leaving-you = あなたが退出したので、全員の対局が終わりました。
others-lost =
    { $reason ->
        [bank] ほかの全員が持ち時間を使い切りました。
        [no_show] ほかの全員が時間内に最初の手を指しませんでした。
       *[left] ほかの全員が退出しました。
    }
others-lost-to =
    { $reason ->
        [bank] ほかの全員が持ち時間を使い切ったので、{ $name }の勝ちです。
        [no_show] ほかの全員が時間内に最初の手を指さなかったので、{ $name }の勝ちです。
       *[left] ほかの全員が退出したので、{ $name }の勝ちです。
    }
you-lost-to =
    { $reason ->
        [timeouts] 2回続けて時間切れになったので、{ $name }の勝ちです。
        [bank] 持ち時間を使い切ったので、{ $name }の勝ちです。
        [resigned] 降参したので、{ $name }の勝ちです。
        [no_show] 時間内に最初の手を指さなかったので、{ $name }の勝ちです。
       *[left] 退出したので、{ $name }の勝ちです。
    }
rival-lost =
    { $reason ->
        [timeouts] { $name }が2回続けて時間切れになりました。
        [bank] { $name }が持ち時間を使い切りました。
        [resigned] { $name }が降参しました。
        [no_show] { $name }が時間内に最初の手を指しませんでした。
       *[left] { $name }が退出しました。
    }
stand-in-reached-goal = { $name }の代わりのCPUが先にゴールしました。
stand-in-reached-goal-you = あなたの代わりのCPUが先にゴールしました。
won-by-timeouts = すべての手が時間切れで自動的に指されました。
reached-goal = { $name }が先にゴールしました。
reached-goal-you = あなたが先にゴールしました。
title-take-seat-back = 席にもどろう
watching = 観戦中
waiting-for-you = あなたを待っています
waiting-for-a-player = プレイヤー待ち
time-until-computers = CPUが続けるまでの時間
time-for-this-turn = この手の残り時間
seat-left = 退出
stand-in = 代理
link-to-watch = 観戦用リンク
vibrate = 振動
moves-so-far = これまでの手
no-moves-yet = まだ指されていません。
told-is-back = { $name }がもどりました。
told-lost-connection = { $name }の接続が切れました。
told-draw-offered = { $name }が引き分けを提案しました。
told-draw-offered-you = 引き分けを提案しました。
told-draw-declined = { $name }が引き分けをことわりました。
told-draw-declined-you = 引き分けをことわりました。
told-draw-withdrawn = { $name }が引き分けの提案をやめました。
told-draw-withdrawn-you = 引き分けの提案をやめました。
told-seat-playing = { $name }が席にもどりました。
told-seat-playing-you = 席にもどりました。
told-seat-taken_over = { $name }がまた時間切れになり、CPUが席に着きました。
told-seat-taken_over-you = また時間切れになり、CPUがあなたの席に着きました。
told-seat-left = { $name }が退出しました。
told-seat-left-you = 退出しました。
told-seat-replaced = { $name }が退出し、CPUが席に着きました。
told-seat-replaced-you = 退出したので、CPUがあなたの席に着きました。
told-seat-out = { $name }はこの対局ではもう指せません。
told-seat-out-you = この対局ではもう指せません。
told-out = { $name }が持ち時間を使い切りました。
told-out-you = 持ち時間を使い切りました。
told-timeout = { $name }が時間切れになり、自動で <b>{ $move }</b> へ進みました。
told-timeout-you = 時間切れになり、自動で <b>{ $move }</b> へ進みました。
told-pass = { $name }は指せる手がなく、パスしました。
told-pass-you = 指せる手がなく、パスしました。
told-stand-in-wall = 代理が <b>{ $move }</b> に壁を置きました。
told-stand-in-step = 代理が <b>{ $move }</b> へ進みました。
told-wall = { $name }が <b>{ $move }</b> に壁を置きました。
told-wall-you = あなたは <b>{ $move }</b> に壁を置きました。
wins = { $name }の勝ち！
wins-you = あなたの勝ち！
new-rating = { $name }：{ $change }
new-rating-you = あなたのレート：{ $change }

## With no network

go-on-offline = オフラインで続ける
go-on-offline-why = この対局はサーバーなしで続けられます。この端末に保存され、時計はなくなります。
local-games = この端末に保存
local-delete-question = この対局を消しますか？
local-delete-consequence = ほかの場所には保存されていません。残したいときは、先に棋譜をダウンロードしてください。
local-delete = 消す
local-missing = このブラウザーにその対局はありません。オフラインで始めた対局は、その端末だけに保存されます。
local-about = この対局はこの端末だけに保存されます。時計はありません。

## Rules, hints, the tutorial and tips

thinking = 考え中…
hint-chance = 勝つ確率：{ $chance }。
engine-is-off = ほかの人との時計ありの対局が終わるまで、ヒントと解析は使えません。
lesson-step-title = 進む
lesson-step-task = あなたは丸いコマです。先に一番上の列に着けば勝ち。印のマスへ進もう。
lesson-step-praise = いいね。コマは1回に1マス動きます。
lesson-step-advice = 印のマスを選ぼう。
lesson-wall-title = 壁
lesson-wall-task = 進む代わりに壁を置けます。水色の点線の道をふさぐすき間を選ぼう。
lesson-wall-praise = 水色は遠回りになりました。壁の数には限りがあります。
lesson-wall-advice = 水色の道は長くなっていません。道をふさぐように置こう。
lesson-jump-title = ジャンプ
lesson-jump-task = 前にコマがいたら飛びこえられます。水色を飛びこえよう。
lesson-jump-praise = 1回で2マス進めました。
lesson-jump-advice = 水色の向こうの印のマスを選ぼう。
lesson-side-step-title = 回りこむ
lesson-side-step-task = 水色の向こうに壁があると飛べません。そのときは水色の左右どちらかへ行けます。
lesson-side-step-praise = ななめに動けるのはこのときだけです。
lesson-side-step-advice = 水色の横の印のマスを選ぼう。
lesson-no-way-out-title = とじこめられる？
lesson-no-way-out-task = あと1枚で水色をとじこめられそうです。印のところに壁を置いてみよう。
lesson-no-way-out-praise = 置けません。どのコマにもゴールへの道を残す決まりです。
lesson-no-way-out-advice = 1の印のすき間を選ぼう。
lesson-race-title = 競走に勝とう
lesson-race-task = 水色はあと2歩、あなたは3歩。水色を遠回りさせてから走ろう。
lesson-race-praise = あなたの勝ち！ ほかのゲームでは、まんなかがゴールです。
lesson-race-advice = 水色が先でした。まず水色のすぐ下に壁を置こう。
rules-walls = 壁
rules-walls-text = 壁はマスとマスのすき間に置き、対局の最後まで残ります。ほかの壁と重ねたり交差させたり、コマのゴールへの最後の道をふさいだりはできません。
rules-jumps = ジャンプ
rules-jumps-text = となりのコマはまっすぐ飛びこえられます。その向こうが壁や盤のはし、別のコマのときは、左右どちらかへ回りこめます。壁は通りぬけられません。
rules-no-move = 指せないとき
rules-no-move-text = 進むことも壁を置くこともできないときは、自動でパスになります。
rules-rated = 人どうし2人の「すぐ対戦」はレート戦です。レート戦かどうかは対局の画面に出ます。
rules-not-rated = レート戦になるのは2人の対局だけです。
play-this-game = このゲームで遊ぶ
tip-count-title = 歩数を数えよう
tip-count-text = 指す前に、それぞれのコマがあと何歩かを数えよう。自分の番で歩数が相手以下なら、リードしています。相手の壁がなくなったら、あとは走るだけです。
tip-count-task = どちらもあと3歩で、壁は残っていません。勝ってください。
tip-count-answer = e7 へ進みます。むだな手を指すと水色に先を行かれます。
tip-keep-title = 壁を残しておこう
tip-keep-text = 最後まで壁を持っている人は、一番いい場所を選べて、やり返される心配もありません。大差からでも逆転できます。
tip-keep-task = 水色が大きくリードしていますが、壁があるのはあなただけです。水色を止めよう。
tip-keep-answer = 壁 h1h で水色を止めます。あとは残りの壁でゴールから遠ざけます。
tip-corridor-title = 1枚を生かそう
tip-corridor-text = 壁を置くと1手使うので、1歩ふやすだけでは得になりません。相手を通路に入らせてから、出口をふさごう。
tip-corridor-task = 1枚の壁で水色の道をぐっと長くできます。見つけよう。
tip-corridor-answer = a6h、a7h、a8h のどれかで左側がふさがり、水色は大回りになります。
tip-guard-title = 自分の道を守ろう
tip-guard-text = 最後の道は壁でふさげません。自分の遠回りの道を先にふさげば、近道はだれにもふさげなくなります。
tip-guard-task = 水色があなたを遠回りさせようとしています。防ごう。
tip-guard-answer = a6h などの壁で遠回りの道をふさぎます。先に c7 へ進むと、水色に b7v を置かれます。
tip-leader-title = 先頭に注意
tip-leader-text = 4人のときは、次に勝ちそうな人をまず見よう。そのコマの前に指す人がほかにいなければ、自分で止めるしかありません。
tip-leader-task = ハートは王冠まであと1歩で、あなたの次に動きます。
tip-leader-answer = ハートと王冠の間に壁を置きます。d4v か d5v です。
tip-jump-title = ジャンプをさがそう
tip-jump-text = 4つのコマがまんなかに集まるので、よく相手ととなり合います。ジャンプなら1回で2マス。相手の向こうが壁なら、左右どちらかへ行けます。
tip-jump-task = 2人の相手が王冠まであと1歩です。先に着こう。
tip-jump-answer = ハートの向こうは壁でまっすぐ飛べないので、e5 へ回りこみます。
tip-no-jump-title = ジャンプさせない
tip-no-jump-text = 次の自分の番までに3人が動きます。となりへ進む前に、その相手がどこへ飛べるかを見よう。
tip-no-jump-task = 王冠まであと2歩ですが、ふつうに進むと負けます。もっといい手をさがそう。
tip-no-jump-answer = d5 へ進むとハートに飛びこえられて負けます。先に c4v か c5v でしめ出そう。
tip-two-title = 1枚で2人を止める
tip-two-text = 壁は5枚で相手は3人。まんなかの近くでは道が重なるので、2人の道をふさぎ、自分の道はふさがない壁をさがそう。
tip-two-task = 1枚の壁で、自分の道はそのままに2人の道を長くできます。見つけよう。
tip-two-answer = 壁 e4v で、四角と三角の両方が遠回りになります。
strategy-intro = まず<a>ルールを覚えよう</a>。ここの局面では、上へ向かうコマの番です。
try-tip-named = やってみる：{ $title }
try-tip = やってみる
no-such-tip = その局面はありません。
try-tip-right = 正解。{ $answer }
try-tip-wrong = もっといい手があります。もどして、もう一度。
next-tip = 次のコツ
show-the-answer = 答えを見る
all-tips = すべてのコツ
trial-invitation = { $colour }の手を指すと、CPUが応じます。
line-move = { $colour } { $move }
trial-winner = { $colour }の勝ち。
trial-chance = { $colour }が勝つ確率：{ $chance }。
trial-answers = CPUの手：{ $moves }。
learn-to-play = 遊び方を覚える
tutorial-progress = { $number }/{ $count }：{ $title }
skip-this-one = とばす
play-a-computer = CPUと対局
move-wall = 壁 { $move }
move-out = 脱落
move-pass = パス
line-move-you = あなた { $move }
advice-hint =
    { $kind ->
        [step] ヒント：{ $move } へ進む。
       *[other] ヒント：{ $move }。
    }
advice-better =
    { $kind ->
        [step] よりよい手：{ $move } へ進む。
       *[other] よりよい手：{ $move }。
    }
advice-then = 続きの例：{ $moves }。

## Reviews and records

the-analysis-is-done = 解析が終わりました。
file-too-large = ファイルが大きすぎます。開けるのは { $megabytes } MB までです。
file-empty = ファイルが空です。棋譜には 1. e2 e8 のような手が書かれています。
file-unreadable = ファイルを読めません。もう一度選んでください。
record-needs-server = サーバーにつながりません。今は、保存したままの棋譜だけ開けます。
record-too-long = 1局の棋譜にしては長すぎます。
chances-range = { $colour }は{ $from }から{ $to }
chances-graph = 勝つ確率：{ $ranges }。
chances-unknown = 勝つ確率：まだわかりません。
record-paste = 棋譜をはりつけるか、手を入力
record-any-game = 棋譜から自動で判断
open-a-file = ファイルを開く
judged-move =
    { $verdict ->
        [inaccuracy] { $move }（疑問手）
        [blunder] { $move }（大悪手）
       *[mistake] { $move }（悪手）
    }
judged = { $name }の手は { $move }：{ $from }から{ $to }へ。
judged-you = あなたの手は { $move }：{ $from }から{ $to }へ。
opinion-withheld = 対局中の局面に近いため、評価は出せません。
your-chance = あなたが勝つ確率：{ $chance }。
chance-of = { $colour } { $chance }
chances-of-all = { $chances }。
analyse-this-game = この対局を解析
analysis-withheld = 対局中の局面に近い手は省いています。
no-turning-point = 1手で勝負が決まった場面はありません。
analysed-so-far = { $count }手中{ $done }手を解析しました…
turning-point = 勝負の分かれ目
better-move = よりよい手
against-whom = 相手
record-skipped = 手ではないので読みとばしました：{ $lines }
quoted = 「{ $text }」
record-number = 棋譜 { $number } / { $count }
previous-record = 前の棋譜
next-record = 次の棋譜
analysis-after-the-end = この対局は、終わると解析できます。
spoken-move = { $number }手目：{ $move }
the-start = 最初の局面
before-move = { $number }手目の前
place-and-opinion = { $place }。{ $opinion }
ending-timeouts = プレイヤーが2回続けて時間切れになりました。
ending-bank = ほかの全員が持ち時間を使い切りました。
ending-left = プレイヤーが退出しました。
ending-resigned = プレイヤーが降参しました。
ending-agreed = 両者が合意しました。
ending-no-show = プレイヤーが来ませんでした。
open-another-record = 別の棋譜を開く
try-a-move = 手をためす
try-your-own-moves = 自分の手をためそう
review-instead = { $name }：{ $move } の代わりに
review-played = { $name }：{ $move }
move-of = { $number }手目 / 全{ $count }手
to-the-start = 最初へ
to-the-end = 最後へ
moves = 指した手
verdict-inaccuracy = 疑問手
verdict-mistake = 悪手
verdict-blunder = 大悪手

## Puzzles

solved = 正解
solution = 答え
daily-puzzle-new = 勝てる手を見つけよう。
daily-puzzle-solved = 正解！ また明日。
daily-puzzle-missed = おしい。もう一度見てみよう。
daily-puzzle = 今日のパズル
find-win-at = { $number }手目の勝ちをさがす
wins-that-you-missed = 見のがした勝ち
can-you-find-the-win = 勝てる手、見つけられる？
no-puzzle-left = パズルはもうありません
no-puzzle-left-text = この種類のパズルは全部ためしました。別のテーマかゲームを選んでください。
theme-any = すべて
theme-block = 道をふさぐ
theme-guard = 自分の道を守る
theme-last_moment = ぎりぎりで止める
theme-two_walls = 2枚の壁
theme-sacrifice = 両方の道を長くする
theme-waiting = 静かな壁
theme-jump = ジャンプで先へ
theme-deny_jump = ジャンプを防ぐ
theme-step_back = 後ろや横へ動く
theme-long = 長い手順
your-puzzles = パズルの成績
this-puzzle = このパズル
choose-your-puzzles = パズルを選ぶ
puzzle-rated = レート { $rating }
puzzle-is-own = このパズルはあなただけが開けます。レートは変わりません。
puzzle-was-tried = 前にためしたパズルなので、レートは変わりません。
share-this-puzzle = このパズルを共有
your-rating = あなたのレート
your-rating-change = レートの増減：
streak = 連続正解
best-streak = 最高記録
puzzle-graph = パズルのレートは { $from } から { $to } になりました。
rival = 相手
give-up = あきらめる
skip = とばす
next-puzzle = 次のパズル
not-that-move = その手ではありません
the-solution = 答え
keep-going = その調子
a-win-you-missed = 見のがした勝ち
find-the-win = 勝ちを見つけよう
puzzle-solved-text = ここからは最短の道を進めば勝ちです。
puzzle-loses =
    { $kind ->
        [wall] 相手は { $move } に壁を置き、先にゴールします。
       *[step] 相手は { $move } へ進み、先にゴールします。
    }
puzzle-slower =
    { $kind ->
        [wall] 相手が { $move } に壁を置き、早い勝ちがなくなります。
       *[step] 相手が { $move } へ進み、早い勝ちがなくなります。
    }
checking = 確認中…
puzzle-task = 最短の道を進むと負けます。勝てる手は？
puzzle-right =
    { $kind ->
        [wall] 正解。相手は { $move } に壁を置きました。次は？
       *[step] 正解。相手は { $move } へ進みました。次は？
    }
the-puzzles-position = パズルの局面です。
solution-last =
    { $kind ->
        [wall] { $move } に壁を置きます。あとは進めば勝ちです。
       *[step] { $move } へ進みます。あとは進めば勝ちです。
    }
solution-yours =
    { $kind ->
        [wall] { $number }/{ $count }：{ $move } に壁を置きます。
       *[step] { $number }/{ $count }：{ $move } へ進みます。
    }
solution-rivals =
    { $kind ->
        [wall] { $number }/{ $count }：相手が { $move } に壁を置きます。
       *[step] { $number }/{ $count }：相手が { $move } へ進みます。
    }

## The lobby and challenges

second-game-by-challenge = 別の対局がまだ続いています。その時計は止まりません。
accept = 受ける
challenge-closes-in = あと { $time } でしめ切ります。
waiting-for-name = { $name }を待っています
waiting-for-opponent = 相手を待っています
challenges-you = { $name }からの挑戦
challenges-other = { $name }から{ $other }への挑戦
challenge-is-listed = あなたの名前でロビーに出ています。リンクを送ることもできます。
challenge-send-link = このリンクを送ろう。最初に受けた人と対局します。
challenge-daily-wait = ページは閉じてもかまいません。だれかが受けると対局が始まります。
challenge-keep-open = どの画面でもいいので、このサイトを開いたままにしてください。対局が始まるとお知らせします。
challenge-for-another = この挑戦は別のプレイヤーあてです。
challenge-over =
    { $status ->
        [accepted] この挑戦は受けられました
        [declined] この挑戦はことわられました
        [expired] この挑戦は期限切れです
       *[cancelled] この挑戦は取り消されました
    }
challenge-to-you = あなたへの挑戦
your-challenge = あなたの挑戦
cancel-the-challenge = 挑戦を取り消す
fact-public = 公開
spoken-challenge = { $name }からの挑戦です。ページの上で、受けるかことわるかを選べます。
name-declined = { $name }がことわりました。
your-challenge-has-expired = あなたの挑戦は期限切れになりました。
count-online = オンライン{ $count }人
count-open-games = 募集中{ $count }件
reconnecting = 再接続中…
no-open-games-just-now = 今は募集中の対局がありません。
lobby-post-one = 挑戦状を出して、相手を待とう。
lobby-names-public = ロビーの対局に参加すると、名前が公開されます。
count-waiting = 待機中{ $count }人
fact-to-you = あなたあて
seated-of-seats = { $count }/{ $seats }人
the-lobby = ロビー
by-link = リンク
not-rated = レートなし
not-rated-no-clock = 時計なしはレートなし
send-the-challenge = 挑戦状を送る
post-in-the-lobby = ロビーに出す
get-a-link = リンクを作る
challenge-name = { $name }に挑戦
challenge-offline-player = 相手はオフラインです。デイリーの挑戦は14日間、それ以外は30分間有効です。
challenge-program = 相手はプログラムです。対応していないゲームや時計はことわられます。対局中のときは、どれかが終わると返事が来ます。
game-is-private = この対局は公開の一覧には出ません。
waiting-for-people = 人を待っています
wait-about = このサイトを開いている間、最長30分待ちます。対局が始まるとお知らせします。
play-the-computer-meanwhile = 待つ間にCPUと遊ぶ
wait-meanwhile-about = その対局には時計がないので、あとで続きができます。
see-the-lobby = ロビーを見る
stop-waiting = 待つのをやめる
rematch = 再戦
game-is-rated = レート戦はプロフィールに出るので、名前が公開されます。

## Rooms and the queue

room-has-closed = 部屋 { $code } は閉じられました。
removed-from-room = ホストがあなたを部屋 { $code } から外しました。
spoken-game-begun = 対局が始まりました。ページの上にリンクがあります。
title-challenged = 挑戦が来ています
title-game-begun = 対局が始まりました
game-begun = 対局開始
your-room = あなたの部屋
still-waiting = 待機中
close-open-room = 開いている部屋を閉じますか？
leave-open-room = 今いる部屋から退出しますか？
one-wait-only = 待てる場所は1つだけです。今は部屋 { $code } にいます。
close-it = 閉じる
leave-it = 退出する
code-field = 部屋または大会のコード
join-about = 部屋か大会のコードを入力するか、リンクをはりつけてください。
join-no-code = コードがない？ <a>自分で部屋を作ろう</a>。
their-room-is-full = 部屋は満員です。
others-have-gone-on = みんなはもう次の対局を始めました。
others-removed-you = ホストがあなたを部屋から外しました。
you-cannot-join-the-others = みんなの部屋には入れません
open-a-new-room = 新しい部屋を作る
queue-ended = 相手さがしは終わりました。もう一度ためしてください。
match-found = 相手が見つかりました。<a>対局へ</a>
finding-a-match = 相手をさがしています
already-playing = すでに対局中
time-waited = 待った時間
queue-about = 人が足りないときは、空いた席にCPUが入ります。
in-a-quick-match = すでに「すぐ対戦」で対局中です
in-a-quick-match-text = 次をさがす前に、終えるか退出してください。
its-host-left = ホストが退出しました。
room-expired = 時間内に始まりませんでした。
back-to-the-last-game = 前の対局にもどる
this-room-has-closed = この部屋は閉じられました
not-in-room = この部屋には入っていません
not-in-room-why = ホストに外されたため、もう参加できません。
this-game-has-started = この対局はもう始まっています
you-can-still-watch-it = 観戦はできます。
left-out =
    { $cause ->
        [left] { $name }は前の対局から退出しましたが、まだ参加できます。
        [waiting] { $name }は別の対局を待っていますが、まだ参加できます。
        [playing] { $name }は別の対局中ですが、まだ参加できます。
       *[away] { $name }は不在でしたが、まだ参加できます。
    }
room-starts-when-full = 満員になると自動で始まります。
room-computers = 空いた席にはCPU（{ $level }）が入ります。
room-closes-in = 部屋はあと { $time } で閉じます。
room-daily-wait = ページは閉じてもかまいません。部屋と対局は最初の画面に出ます。
fact-host-does-not-play = ホストは参加しない
fact-hints-allowed = ヒントあり
fact-locked = ロック中
fact-listed = ロビーに表示、名前は公開
empty-seat = 空席
room-waits-for-players = プレイヤーを待っています…
room-waits-for-host = ホストが始めるのを待っています…
lock-the-room = 部屋をロック
start-when-full = 満員で始める
room-locked-to-you = ホストが部屋をロックしています。ここで待てば、解除されたときに参加したり、観戦したりできます。
room-full-to-you = この部屋は満員です。ここで待てば、空いた席に着いたり、観戦したりできます。
room-is-locked = この部屋はロック中です
room-is-locked-text = ホストが解除するまで、ほかの人は参加できません。
invite-friends = 友だちを招待
room-code = 部屋のコード
room-qr-code = 部屋のリンクのQRコード
close-this-room = この部屋を閉じますか？
close-room-consequence = あなたはホストなので、退出すると全員の部屋が閉じます。
remove-member-consequence = この部屋にも、「もう一局」の部屋にも参加できなくなります。
name-joined = { $name }が参加しました。

## Daily games

clear-these-results = この結果をかくす
ended-while-away = いない間に終わった対局
more-results = ほか{ $count }件の結果
waiting-for-players = プレイヤー待ち
more-rooms = ほか{ $count }部屋
players-of-seats = { $count }/{ $seats }人
all-your-games = すべての対局
next-game-of = 次の対局（{ $count }）
next-game = 次の対局

## Notifications

push-failed = このブラウザーでは通知をオンにできませんでした。
push-blocked = ブラウザーがこのサイトの通知をブロックしています。設定で許可してください。
notifications-are-on = 通知をオンにしました。
notify-me = 通知する
push-impossible = このブラウザーでは、このサイトの通知を受け取れません。
notify-me-on-this-device = この端末に通知する
notifications = 通知
push-about = 挑戦が来たとき、デイリーの対局で自分の番になったとき、その時間が残り少ないときに知らせます。
push-challenge = 挑戦が来ました
push-challenge-body = { $names }が対局したがっています。
push-time-low = 時間が残り少なくなりました
push-against = 相手は{ $names }です。
push-against-with-time = 相手は{ $names }です。あと{ $time }以内に指してください。

## Profiles and ratings

rating-graph = { $count }局のレート：{ $from } から { $to }。最低 { $lowest }、最高 { $highest }。
show-older-games = もっと前の対局を見る
fact-against = 相手は{ $name }
fact-separator = 、
fact-rating = レート { $change }
fact-from-a-position = 途中の局面から
count-takebacks = 待った{ $count }回
fact-with-hints = ヒントあり
leaderboard-about = レートは速さごとに分かれています。人どうし2人の「すぐ対戦」は標準に入ります。
speed = 速さ
nobody-is-rated-yet = レートのある人はまだいません。
leaderboard-programs = CPUのレートは固定です。オンラインのプログラムには挑戦できます。
played-before = 前に遊んだことがある？
plays-as = このブラウザーのプレイヤーは <b>{ $name }</b> です。
public-profile = 公開プロフィール
finished-games = 終わった対局
games-that-you-hosted = ホストをした対局
you-play-as = 名前は{ $name }になりました。
rename = 変更
profile-type-code = 復元コードか、別の端末のコードを入力すると、ここでもそのプレイヤーになれます。
not-online = オフライン
won-and-lost = <b>{ $won }</b>勝 · <b>{ $lost }</b>敗
with-no-winner = 勝者なし <b>{ $count }</b>
provisional = 仮のレート
provisional-about = ? は仮のレートです。対局数がまだ少ないため、ほかの人より下に並びます。
rating-kind =
    { $speed ->
        [blitz] { $game } 早指し
        [daily] { $game } デイリー
       *[standard] { $game } 標準
    }
count-games = { $count }局

## Follows and blocks

people-none = 対局した人がここに出ます。プロフィールからフォローすると、オンラインかどうかがわかります。
block-again = またブロック
unblock = ブロック解除
following = フォロー中
played-lately = 最近の相手
blocked-players = ブロック中
block-question = { $name }をブロックしますか？
block-consequence = 対戦が組まれなくなり、おたがいに挑戦や部屋への参加ができなくなります。相手には知らされません。
blocked = ブロック中
unfollow = フォロー解除
follow = フォロー
score-against = 対戦成績：<b>{ $ahead }</b>勝 · <b>{ $behind }</b>敗 · <b>{ $level }</b>分

## Devices, codes and data

banned-heading = このサーバーの利用を止められています
banned-why = 管理者があなたのプレイヤーを利用停止にしました。解除されれば、このブラウザーでまた遊べます。
now-plays-as = このブラウザーのプレイヤーは{ $name }になりました。
link-or-recovery-code = リンクまたは復元コード
link-this-device = この端末をつなぐ
use-this-code = このコードを使う
device-label = { $system } の { $browser }
device-unknown = 不明な端末
device-linked = { $device } をつなぎました。
device-removed = { $device } を外しました。
recovery-in-doubt = 外した端末を持っている人は、復元コードを知っていて、また入れるかもしれません。防ぐには新しいコードを作ってください。
devices = 端末
recovery-code = 復元コード
recovery-have = 作成ずみです。
recovery-none = まだありません。
recovery-purpose = 端末をなくしたりブラウザーのデータを消したりしても、対局とレートを取りもどせます。
make-a-new-recovery-code = 新しい復元コードを作る
make-a-recovery-code = 復元コードを作る
device-last-used = 最後の利用：{ $date }
this-device = この端末
device-added = 追加：{ $date }
sign-out = ログアウト
sign-out-last-device = 復元コードも別の端末もないため、対局とレートは二度ともどりません。
sign-out-way-back = もどるには、復元コードか別の端末からのリンクが必要です。
sign-out-of-this-device = この端末からログアウトしますか？
remove-device-consequence = その端末はあなたとして遊べなくなります。未使用のリンクも使えなくなります。
link-warning = このブラウザーは、リンクを作ったプレイヤーになります。自分で作ったリンクのときだけ進んでください。
link-type-code = 復元コードか、別の端末の「自分の対局」に出るコードを入力してください。
link-a-device = 端末をつなぐ
play-on-this-device-too = この端末でも遊ぶ
link-code-is = 別の端末用のコードは { $code } です
the-link-has-expired = リンクの期限が切れました。
copy-the-link = リンクをコピー
link-another-device = 別の端末をつなぐ
link-loopback = このリンクはこのコンピューターでしか開けません。別の端末でこのコンピューターのネットワークアドレスから Hedgerun を開き、「自分の対局」でコードを入力してください。
qr-code-of-the-link = リンクのQRコード
link-scan = 別の端末でこれを読み取るか、<b>{ $address }</b> を開いて次のコードを入力：
link-expires = 使えるのは1回だけで、あと { $time } で期限が切れます。使った人はあなたとして遊べます。
erase-your-player = プレイヤーを消しますか？
erase-consequence = 元にはもどせません。対局を残したいときは、先に書き出してください。
erase-goes = <b>消えるもの：</b>名前、レート、対局の一覧、フォロー、ブロック、端末、復元コード。対局中のものからは退出します。
erase-stays = <b>残るもの：</b>対局の手（あなたの席は「退会したプレイヤー」になります）と、相手のレート。
erase-for-good = 完全に消す
export-no-games = 終わった対局はまだありません。
your-player-is-erased = プレイヤーを消しました。
your-data = あなたのデータ
export-my-games = 対局を書き出す
export-my-account = アカウントを書き出す
erase-my-player = プレイヤーを消す
replace-the-recovery-code = 復元コードを作り直しますか？
recovery-replace-consequence = 今のコードは使えなくなります。
replace-it = 作り直す
recovery-lost = 新しい復元コードを作りましたが、ここに届きませんでした。古いコードはもう使えません。今すぐ作り直してください。
recovery-code-is = あなたの復元コードは { $code } です
recovery-write-down = 表示は1回だけなので、今すぐ書きとめてください。これを知っている人は、あなたとして遊べます。
copy-the-code = コードをコピー
take-your-seat = 席に着く
continue = 続ける
your-seat-is-ready = 席の用意ができました
seat-link-about = このブラウザーは、元のサイトでのあなたのプレイヤーになります。
start-as-a-new-player = 新しいプレイヤーで始めますか？
start-afresh-consequence = このブラウザーは前のプレイヤーを忘れます。取りもどすには復元コードかリンクが必要です。
start-afresh = 新しく始める
still-signed-out = サーバーはまだこのブラウザーを確認できません。
signed-out = ログアウト中
this-browser-is-signed-out = このブラウザーはログアウトしています
signed-out-as = サーバーはこのブラウザーを <b>{ $name }</b> と確認できなくなりました。
signed-out-unknown = サーバーはこのブラウザーを確認できなくなりました。
signed-out-why = この端末が外されたか、プレイヤーが消されたか期限切れになったか、サーバーのデータが失われました。
get-your-player-back = プレイヤーを取りもどす
signed-out-type-code = 復元コードか、自分の別の端末のコードを入力してください。
no-code = コードがない？
signed-out-no-code = サーバーのデータがもどれば、もう一度ためすと入れます。新しく始めるまで、このブラウザーは何も忘れません。
save-a-recovery-code-first = 先に復元コードを保存
switch-games-stay = 対局は別のプレイヤーには引きつがれません。取りもどすには、復元コードか別の端末が必要です。
switch-still-playing = まだ続いている対局があります。
switch-room-closes = あなたの部屋 { $code } は閉じられます。
switch-room-goes-on = 部屋 { $code } はあなたぬきで続きます。
switch-player-now = 今のこのブラウザーのプレイヤーは <b>{ $name }</b> です。
switch-players = プレイヤーを切りかえますか？
switch = 切りかえる

## Tournaments

cross-in-play = { $name } 対 { $other }：対局中
cross-result = { $name } 対 { $other }：{ $points }
points = 得点
cross-table = 星取り表
bye = 不戦勝
clocks-fixed = 持ち時間のみ
rounds = 回戦数
length = 長さ
break = 休けい
no-show-limit = 不戦敗
start-at = 開始
plan-start-about = 開始時刻を決めなければ、あなたの合図で始まります。来なかった人は不戦敗になり、お休みになります。
format = 形式
new-tournament = 大会を開く
plan-example-name = 金曜クラブ
at-a-table = 1卓の人数
plan-more = 休けい・開始時刻・公開
create = 作る
plan-is-listed = だれでも見つけて参加できます。名前はすべて公開されます。
tournament-is-private = リンクかコードを知っている人だけが見られます。
lasts-arena = 最後の対局もふくめて、最長で <b>{ $time }</b> です。
lasts-at-most = 最長で <b>{ $time }</b> です。
lasts-round-robin = 最長で、6人なら <b>{ $six }</b>、10人なら <b>{ $ten }</b> です。
lasts-plus-breaks = これに休けいの時間が加わります。
break-until-told = 自分が進めるまで
break-none = なし
no-show-after = { $time }後
earlier-round = 前の回戦
round-number = { $number }回戦
later-round = 次の回戦
has-a-bye = { $name }は不戦勝で1点です。
show-all-games = 全{ $count }局を見る
no-show = 欠席
set-by-the-organiser = 主催者が決定
in-play = 対局中
correct-result = 訂正
tournaments-about = クラスやクラブ、友だちどうしで開こう。アカウントはいりません。
open-to-everyone = だれでも参加できる大会
none-is-listed-just-now = 今は公開中の大会がありません。
tournaments-unreadable = 今はあなたの大会を読みこめません。
your-tournaments = あなたの大会
show-older-tournaments = もっと前の大会を見る
fact-organised-by-you = あなたが主催
countdown-end = 残り時間
starts-in = 開始まで
your-tournament-game-has-begun = 大会の対局が始まりました
second-game-by-tournament = 両方の対局で時計が動いています。大会の対局で最初の手を指さないと不戦敗です。
go-to-it = そちらへ行く
taking-you-there = 移動しています…
result-changed = この対局の結果がたった今変わりました。
start-round = { $number }回戦を始める
start-some-away = 今いない人が{ $count }人います。時間内に来ないと不戦敗になります。
round-robin-closes = 総当たり戦は、始まったあとは参加できません。
start-question = { $count }人で始めますか？
cancel-tournament-consequence = 全員の大会が閉じられ、対局は行われません。
cancel-this-tournament = この大会を中止しますか？
cancel-it = 中止する
keep-it = 中止しない
end-tournament-in-play = 次の対戦は組まれません。対局中のものが終わると順位が確定します。
end-tournament-consequence = これ以上対局は行われず、順位が確定します。
end-this-tournament-now = 今すぐ大会を終了しますか？
remove-entry-before = この大会には参加できなくなります。
remove-entry-after = もう対戦は組まれず、もどることもできません。これまでの対局は有効です。
entry-paused = お休み中です。もどるまで対戦は組まれません。
entry-no-show = 対局に来なかったため、もどるまで対戦は組まれません。
entry-removed = 主催者があなたをこの大会から外しました。
your-name-in-this-tournament = この大会での名前
entry-name-public = この大会はロビーに出ているので、名前が公開されます。
entry-name-private = ここと、この大会の対局だけに表示されます。
save = 保存
entry-full = この大会は満員です。観戦はできます。
entry-too-late = 総当たり戦は、始まったあとは参加できません。観戦はできます。
come-back = もどる
change-name = 名前を変える
pause = 休む
you-are-in = { $name }さん、参加しました
rank-of = 順位（{ $count }人中）
entry-bye = この回戦は不戦勝で1点です。
entry-last-games = 最後の対局が終わると順位が確定します。
entry-daily = ページは閉じてもかまいません。対局は最初の画面に出ます。
entry-keep-open = このサイトを開いたままにすると、対局へ自動で移動します。最初の手は{ $time }以内に指してください。
looking-for-your-next-game = 次の対局をさがしています…
entry-next-round = 次の回戦が始まると、対局へ自動で移動します。
end-this-game = この対局を終了しますか？
end-table-consequence = すぐに終わり、ここで選んだ結果になります。レートは変わりません。
correct-this-result = この結果を訂正しますか？
correct-consequence = 順位表はすぐに変わります。レートとこれまでの組み合わせは変わりません。
correct-it = 訂正する
result-draw = 引き分け
result-wins = { $name }の勝ち
and-more = ほか{ $count }人
podium = 表彰台
count-points = { $points }点
full-screen = 全画面
leading-boards = 上位の対局
standings = 順位表
page-of = { $number } / { $count } ページ
tournament-qr-code = 大会のリンクのQRコード
join-at = 参加は <b>{ $address }</b> から
tiebreak-buchholz = 相手点
tiebreak-buchholz-text = 相手点（ブッフホルツ）は、対戦相手の得点の合計です。
tiebreak-sonneborn = SB
tiebreak-sonneborn-text = SB（ソネボーン・ベルガー）は、勝った相手の得点と、引き分けた相手の得点の半分の合計です。
tiebreak-wins = 勝ち
tiebreak-wins-text = それも同じなら、勝ちの多い人が上です。
tiebreak-games-text = 同点なら、対局数の少ない人が上です。
paused = お休み
nobody-has-joined-yet = まだだれも参加していません。
format-swiss = スイス式
format-round_robin = 総当たり
format-arena = アリーナ
starts-at-time = { $time } 開始
not-started = 開始前
finished = 終了
round-of = { $number }回戦 / 全{ $count }回
under-way = 開催中
needs-two-players = 2人以上必要です。
start-when-ready = 全員の準備ができたら始めよう。
projector-view = プロジェクター表示
invite-players = プレイヤーを招待
tournament-code = 大会のコード
show = 表示
count-here-now = 今いる人：{ $count }人
loading = 読みこみ中…
show-all-players = 全{ $count }人を見る
more-under-games = 「対局」にあと{ $count }局
scoring-of-two = 勝ちは1点、引き分けは½点です。
scoring-of-more = 1局で最大1点。自分より下の順位になった相手の割合が得点です。
all-games = すべての対局
cancel-the-tournament = 大会を中止する
end-the-tournament = 大会を終了する
about-heading = この大会について
ended-on = { $time } に終了しました。
tournament-is-listed = ロビーに出ているので、名前は公開されます。
to-the-tournament = 大会へ
how-it-goes-swiss = 決まった回数だけ対局します。得点の近い人どうしが当たり、脱落はありません。
how-it-goes-round_robin = 全員と1回ずつ対局します。20人まで、1卓2人です。
how-it-goes-arena = 決まった時間の間、対局が終わった人からすぐ次の対戦が組まれます。
count-rounds = 全{ $count }回戦
game-to-goal =
    { $goal ->
        [centre] { $game }（まんなかへ）
       *[edge] { $game }（向こう側へ）
    }
fact-tables-of = 1卓{ $count }人
it-starts-by-itself = 自動で始まります。
starts-with-two = 2人そろうと始まります。
the-organiser-starts-it = 主催者が始めます。
count-in-play = { $count }局が対局中
the-last-games = 最後の対局
round-is-next = 次は{ $number }回戦
needs-two-active = お休み中でない人が2人必要です。

## Refusals: by the API's `cause`, or else by its `code`

error-switched = 別のタブでこのブラウザーのプレイヤーが変わりました。
error-signed_out = サーバーはこのブラウザーを確認できません。
error-unreachable = サーバーにつながりません。接続を確かめて、もう一度ためしてください。
error-wait = 回数が多すぎます。{ $seconds }秒後にもう一度ためしてください。
error-in-move = { $number }手目（{ $round }巡目、{ $move }）：{ $reason }
error-bad_request = サーバーが受け付けられませんでした。
error-bad_notation = 読み取れません。手は e2、e3h、e3v のように書いてください。
error-unauthorized = サーバーはこのブラウザーを確認できません。
error-not_your_seat = 今はその席では指せません。
error-not_host = それができるのはホストか主催者だけです。
error-not_allowed = ここではそれはできません。
error-name_locked = サーバーの管理者が名前を決めたので、変えられません。
error-origin_not_allowed = このページからはこのサーバーを使えません。
error-unknown_game = その対局はありません。古すぎて残っていないのかもしれません。
error-unknown_room = そのコードの部屋はありません。コードを確かめるか、新しいリンクをもらってください。
error-unknown_challenge = その挑戦はありません。ずっと前に終わったのかもしれません。
error-unknown_tournament = その大会はありません。コードを確かめてください。
error-unknown_player = そのプレイヤーはいません。
error-unknown_device = その端末はありません。もう外されたのかもしれません。
error-unknown_analysis = その解析はありません。期限切れかもしれません。
error-unknown_puzzle = そのパズルはないか、別のプレイヤーのものです。
error-not_found = このアドレスには何もありません。
error-method_not_allowed = このアドレスはその使い方ができません。
error-not_your_turn = あなたの番ではありません。
error-stale_ply = 対局が先に進んでいます。もう一度見てください。
error-game_over = 対局はもう終わっています。
error-game_not_over = その対局はまだ続いています。
error-room_full = この部屋は満員です。
error-room_started = この部屋の対局はもう始まっています。
error-room_closed = この部屋は閉じられました。
error-room_locked = ホストがこの部屋をロックしています。
error-challenge_closed = その挑戦はもうしめ切られました。
error-challenger_away = 挑戦状を出した人が今いません。少しあとでためしてください。
error-tournament_closed = その大会は終了しました。
error-tournament_full = その大会は満員です。
error-too_few_players = 今いるプレイヤーが2人必要です。
error-name_taken = この大会に同じ名前の人がいます。別の名前にしてください。
error-draw_too_soon = あと{ $moves }手進むと、また引き分けを提案できます。
error-changed = たった今、状況が変わりました。もう一度見てください。
error-too_large = 大きすぎます。
error-illegal_step = コマはそこへ行けません。
error-off_board = そこは盤の外です。
error-no_walls_left = 壁はもう残っていません。
error-wall_overlaps = ほかの壁と重なります。
error-wall_crosses = ほかの壁と交差します。
error-wall_blocks_route = ゴールへの道がなくなるコマがあります。
error-rate_limited = 一度に多すぎます。少しあとでためしてください。
error-internal = サーバーで問題が起きました。
error-unavailable = サーバーが今は対応できません。少しあとでためしてください。
cause-banned = このプレイヤーはこのサーバーの利用を止められています。
cause-draining = サーバーは今、新しい対局を始めていません。あとでためしてください。
cause-computers_busy =
    { $advice ->
        [easier_level] その強さのCPUは今いっぱいです。少しあとでためすか、もっとやさしい強さを選んでください。
       *[wait] CPUは今いっぱいです。少しあとでためしてください。
    }
cause-live_game =
    { $reach ->
        [nearby] ほかの人との対局の局面に近すぎるため、CPUには聞けません。
        [game] その対局は、終わるまで解析できません。
       *[everywhere] ほかの人との時計ありの対局が終わるまで、ヒントと解析は使えません。
    }
cause-no_move = この対局には、もどせる自分の手がありません。
cause-all_attempted = その種類のパズルは全部ためしました。別のテーマかゲームを選んでください。
cause-hosting_another_room = あなたは部屋 { $code } のホストです。先に始めるか退出してください。
cause-removed = ホストがあなたをこの部屋から外しました。自分で部屋を作ってください。
cause-no_members = この部屋にはまだだれも参加していません。
cause-accepted = その挑戦はもう受けられています。
cause-declined = その挑戦はことわられました。
cause-cancelled = その挑戦は取り消されました。
cause-expired = その挑戦は期限切れです。
cause-player_unavailable = そのプレイヤーとは対局できません。
cause-too_many_games = 対局中のものが{ $most }局あります。先に1つ終えるか退出してください。
cause-too_many_challenges = 出している挑戦が{ $most }件あります。先に1つ取り消してください。
cause-too_many_rooms = { $most }室のデイリーの部屋に入っています。先に1つ退出してください。
cause-too_many_tournaments = 終わっていない大会が{ $most }件あります。先に1つ終了してください。
cause-list_full = このリストは{ $most }人までです。先に1人外してください。
cause-round_robin_begun = 始まった総当たり戦には参加できません。
cause-start_out_of_range = 今から1年後までの時刻を選んでください。
cause-wrong_link = そのリンクはまちがっているか、使用ずみか、期限切れです。新しいものを作ってください。
cause-wrong_recovery_code = その復元コードはまちがっているか、新しいものに置きかわっています。
cause-not_a_code = それはコードではありません。リンクのコードは英数字{ $link }文字、復元コードは{ $recovery }文字です。
cause-name_too_long = 名前は{ $most }文字までです。
cause-name_blank = 名前は空にできません。
cause-variant_unclear = 棋譜にゲームの種類が書かれておらず、当てはまるものが複数あります。ゲームを選んでください。
