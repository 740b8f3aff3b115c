sudoku-title = 数独
sudoku-rules = どの行、どの列、どの3×3のブロックにも、1から9の数字が1つずつ入るようにマスを埋めます。答えは1つだけで、出題される問題は勘に頼らずに解けます。自分の問題で遊ぶには、初期数字を入力してから開始します。
sudoku-controls = マスをクリックするか矢印キーで選び、数字キーか画面の数字ボタンで入力します。Dで、数字を先に選ぶ方式に切り替わります。Shiftと数字でメモ、Pでメモモード、Fで全候補をメモします。ドラッグするかShiftを押したままにすると、複数のマスにまとめてメモできます。BackspaceかEで消せます。自分で入力した問題はEnterで開始します。
sudoku-taps = マスをタップしてから数字をタップします。「数字が先」がオンなら、数字をタップしてから入れるマスを順にタップします。「メモ」をオンにするか、複数のマスをなぞってから数字を押すとメモになります。
sudoku-typing = 「行 列 数字」（0で消去）、「note 行 列 数字の並び」、または全候補をメモする「fill」
sudoku-cell = { $row }行{ $column }列
sudoku-mode-dealt = 出題
sudoku-mode-own = 自分の問題

sudoku-place = { $row }行{ $column }列
sudoku-row = { $row }行目
sudoku-column = { $column }列目
sudoku-box = { $number ->
    [1] 左上のブロック
    [2] 中央上のブロック
    [3] 右上のブロック
    [4] 左中央のブロック
    [5] 中央のブロック
    [6] 右中央のブロック
    [7] 左下のブロック
    [8] 中央下のブロック
   *[9] 右下のブロック
}
sudoku-candidates = { JOIN($cells, between: "、") }の{ $digit }
sudoku-removed = { JOIN($removed, between: "と、") }

sudoku-notice-clashes = 数字が{ $count }個重複
sudoku-notice-givens = { $count ->
    [0] 初期数字を入力して開始
   *[other] 初期数字は現在{ $count }個
}
sudoku-notice-left = 残り{ $count }マス
sudoku-tool-digit = { $digit }
sudoku-tool-erase = 消す
sudoku-tool-start = 開始
sudoku-tool-pencil = メモ
sudoku-tool-digit-first = 数字が先
sudoku-tool-fill = 自動メモ

sudoku-hint-solved = この問題は解けています。
sudoku-hint-clashes = { $cell }の{ $digit }は間違いです。{ $house }に同じ数字があります。
sudoku-hint-wrong = { $cell }の{ $digit }は間違いです。そこに入れると解けません。
sudoku-hint-more-wrong = ほかにも間違った数字が{ $count }個あります。
sudoku-hint-hidden-single = { $struck ->
    [true] 隠れシングル：あなたが消した候補を除くと、{ $house }で{ $digit }が入るのは{ $cell }だけです。
   *[false] 隠れシングル：{ $house }で{ $digit }が入るのは{ $cell }だけです。
}
sudoku-hint-naked-single = { $struck ->
    [true] ネイキッドシングル：あなたが消した候補を除くと、{ $cell }に入るのは{ $digit }だけです。
   *[false] ネイキッドシングル：{ $cell }に入るのは{ $digit }だけです。
}
sudoku-hint-then-hidden-single = すると、{ $house }で{ $digit }が入るのは{ $cell }だけになります。
sudoku-hint-then-naked-single = すると、{ $cell }に入るのは{ $digit }だけになります。
sudoku-hint-clue-house = { $house }を見てみましょう。
sudoku-hint-clue-hidden = 隠れシングル：{ $house }で{ $digit }が入るマスは1つだけです。
sudoku-hint-clue-naked = ネイキッドシングル：この中に、候補が1つしかないマスがあります。
sudoku-hint-clue-ruled-out = まだ決まる数字はありません。このあたりで候補の{ $digit }を消せる形を探しましょう。
sudoku-hint-strike = その候補をメモから消しましょう。
sudoku-hint-locked = ロックされた候補：{ $base }の{ $digit }は{ $cover }と重なるマスにしか入らないので、{ $cover }のほかのマスには入りません。
sudoku-hint-naked-set = { COUNT($digits) ->
    [2] 二国同盟
    [3] 三国同盟
   *[4] 四国同盟
}：{ JOIN($cells, between: "、") }には{ JOIN($digits, between: "、") }しか入らないので、これらの数字は{ $house }のほかのマスには入りません。
sudoku-hint-hidden-set = { COUNT($digits) ->
    [2] 隠れ二国同盟
    [3] 隠れ三国同盟
   *[4] 隠れ四国同盟
}：{ $house }で{ JOIN($digits, between: "、") }が入るのは{ JOIN($cells, between: "、") }だけなので、そこにほかの数字は入りません。
sudoku-hint-fish = { COUNT($base) ->
    [2] Xウィング
    [3] ソードフィッシュ
   *[4] ジェリーフィッシュ
}：{ $in_rows ->
    [true] { JOIN($base, between: "、") }行目の{ $digit }は{ JOIN($cover, between: "、") }列目にしか入らないので、これらの列のほかのマスには入りません。
   *[false] { JOIN($base, between: "、") }列目の{ $digit }は{ JOIN($cover, between: "、") }行目にしか入らないので、これらの行のほかのマスには入りません。
}
sudoku-hint-wing = { COUNT($held) ->
    [2] XYウィング
   *[3] XYZウィング
}：{ $pivot }が{ JOIN($held, between: "、") }のどれでも、{ JOIN($tips, between: "、") }のいずれかが{ $digit }になります。そのため、{ JOIN($targets, between: "、") }に{ $digit }は入りません。
sudoku-hint-finned-fish = { COUNT($base) ->
    [2] フィン付きXウィング
    [3] フィン付きソードフィッシュ
   *[4] フィン付きジェリーフィッシュ
}：{ $in_rows ->
    [true] { $digit }が{ JOIN($fins, between: "、", last: "か") }に入るか、そうでなければ{ JOIN($cover, between: "、") }列目の{ $digit }はすべて{ JOIN($base, between: "、") }行目に入ります。
   *[false] { $digit }が{ JOIN($fins, between: "、", last: "か") }に入るか、そうでなければ{ JOIN($cover, between: "、") }行目の{ $digit }はすべて{ JOIN($base, between: "、") }列目に入ります。
}{ sudoku-hint-either-way }
sudoku-hint-either-way = どちらの場合も、{ sudoku-removed }は候補から消せます。
sudoku-hint-w-wing = Wウィング：{ JOIN($cells, between: "と") }には、どちらも{ $digit }か{ $other }しか入りません。両方が{ $other }だと、{ $house }に{ $other }の入るマスがなくなります。よってどちらかは{ $digit }で、{ sudoku-removed }は候補から消せます。
sudoku-hint-two-lines = { $parallel ->
    [true] スカイスクレイパー
   *[false] ツーストリングカイト
}：{ $first }と{ $second }には、{ $digit }の入るマスが2つずつあります。{ JOIN($near, between: "と") }の両方が{ $digit }にはなれないので、{ $digit }は{ JOIN($far, between: "、", last: "か") }に入り、{ sudoku-removed }は候補から消せます。
sudoku-hint-empty-rectangle = エンプティレクタングル：{ $line }の{ $digit }は{ $far }か{ $near }に入ります。{ $near }に入るなら、{ $square }の{ $digit }は{ JOIN($left, between: "、", last: "か") }に入ります。{ sudoku-hint-either-way }
sudoku-hint-rectangle = { $hidden ->
    [true] 隠れレクタングル
   *[false] ユニークレクタングル
}：{ JOIN($corners, between: "、") }に{ JOIN($digits, between: "と") }しか入らないとすると、数字を入れ替えても成り立ち、答えが2つになってしまいます。
sudoku-hint-rectangle-corner = ほかの数字が入るのは{ $corner }だけなので、そこは{ JOIN($digits, between: "でも") }でもありません。
sudoku-hint-rectangle-extra = よって{ JOIN($cells, between: "、", last: "か") }が{ $digit }で、{ sudoku-removed }は候補から消せます。
sudoku-hint-rectangle-side = { $house }で{ $digit }が入るのは{ JOIN($cells, between: "と") }だけなので、どちらかが{ $other }だとその形になってしまいます。どちらも{ $other }ではありません。
sudoku-hint-rectangle-lines = { $row }と{ $column }で{ $digit }が入るのはこれらのマスだけで、{ $bare }には3つ目の候補がありません。よって{ $corner }は{ $other }ではありません。
sudoku-hint-colouring = カラーリング：{ $digit }の入るマスが2つだけの行、列、ブロックをたどります。{ $digit }は「{ JOIN($first, between: "、") }」の組か、「{ JOIN($second, between: "、") }」の組のどちらかに入ります。
sudoku-hint-colour-clash = しかし{ JOIN($cells, between: "と") }の両方が{ $digit }にはなれないので、{ sudoku-removed }は候補から消せます。
sudoku-hint-two-sets = 準同盟（ALS）：{ COUNT($first) ->
    [1] { $first }には{ JOIN($first_digits, between: "、") }のどちらかが入り
   *[other] { JOIN($first, between: "、") }には{ JOIN($first_digits, between: "、") }のうち1つを除くすべてが入り
}、{ COUNT($second) ->
    [1] { $second }には{ JOIN($second_digits, between: "、") }のどちらかが入ります
   *[other] { JOIN($second, between: "、") }には{ JOIN($second_digits, between: "、") }のうち1つを除くすべてが入ります
}。
sudoku-hint-shared-digit = 2つの組の両方に{ $shared }が入ることはないので、{ $digit }は{ JOIN($holders, between: "、", last: "か") }に入り、{ sudoku-removed }は候補から消せます。

sudoku-chain-x = Xチェーン
sudoku-chain-xy = XYチェーン
sudoku-chain-mixed = チェーン
sudoku-chain-grouped = グループチェーン
sudoku-chain-sets = 準同盟（ALS）を使うチェーン
sudoku-hint-chain = { $name }：{ JOIN($cells, between: "、") }に{ $digit }が入らないと仮定します。
sudoku-hint-cell-link = { $opens ->
    [true] すると、{ $from }は{ $digit }です。
   *[false] すると、{ $from }は{ $gone }ではないので{ $digit }です。
}
sudoku-hint-house-link = { $opens ->
    [true] すると、{ $house }の{ $digit }は{ JOIN($to, between: "、", last: "か") }に入ります。
   *[false] すると、{ JOIN($from, between: "、") }に{ $digit }は入らないので、{ $house }の{ $digit }は{ JOIN($to, between: "、", last: "か") }に入ります。
}
sudoku-hint-set-link = { $opens ->
    [true] すると、
   *[false] すると、{ JOIN($from, between: "、") }に{ $gone }は入らないので、
}{ JOIN($cells, between: "、") }には{ JOIN($digits, between: "、") }が入り、そのうち{ $digit }は{ JOIN($to, between: "、", last: "か") }に入ります。
sudoku-hint-chain-ends = よって{ $digit }は{ JOIN($cells, between: "、", last: "か") }に入り、{ sudoku-removed }は候補から消せます。
sudoku-hint-chain-ends-differ = よって、{ $digit }が{ JOIN($cells, between: "、", last: "か") }に入るか、{ $last_digit }が{ JOIN($last_cells, between: "、", last: "か") }に入ります。{ sudoku-hint-either-way }

sudoku-hint-net = フォーシングネット：{ $cells }が{ $digit }だと仮定します。
sudoku-hint-net-digit = すると、{ $cells }には{ $digit }しか入りません。
sudoku-hint-net-place = すると、{ $house }の{ $digit }は{ $cells }に入ります。
sudoku-hint-net-no-digit = これでは{ $cells }に入る数字がなくなるので、{ sudoku-removed }は候補から消せます。
sudoku-hint-net-no-place = これでは{ $house }に{ $digit }の入るマスがなくなるので、{ sudoku-removed }は候補から消せます。

sudoku-hint-trial = 仮置き：チェーンやフォーシングネットまで使っても、ここでは数字が決まりません。{ $cell }に{ $digit }以外を入れると、どれも矛盾します。
sudoku-hint-bad-givens = { $cause }。
sudoku-hint-can-start = この初期数字なら答えは1つだけなので、開始できます。
sudoku-hint-several-solutions = この初期数字では答えが複数あります。{ $cell }は{ $digit }にも{ $rival }にもなります。
sudoku-hint-no-solution = { $suspects ->
    [0] この初期数字では答えがありません。間違いは2つ以上あります。
   *[other] この初期数字では答えがありません。印のついた数字をどれか1つ消せば、解けるようになります。
}

sudoku-not-a-move = { $text }は手として読めません
    .advice = 「行 列 数字」をそれぞれ1から9で入力してください。数字を0にすると消せます
sudoku-fits-none = { $digit }はそのどのマスにも入りません
sudoku-no-cell-chosen = 先にマスを選んでください
sudoku-clash = { $house }に{ $digit }が2つあります（{ $cell }と{ $other }）
sudoku-no-solution = この問題には答えがありません
sudoku-several-solutions = この問題には答えが複数あるので、初期数字がもっと必要です
sudoku-nothing-to-solve = マスがすべて埋まっていて、解くところがありません
sudoku-not-started = メモは問題を開始してから使えます
sudoku-started = この問題はすでに開始しています
sudoku-given = { $cell }の{ $digit }は初期数字です
sudoku-same-digit = { $cell }にはすでに{ $digit }が入っています
sudoku-empty = { $cell }はすでに空です
sudoku-filled = 先に{ $cell }の数字を消してください
sudoku-ruled-out = { $house }には、すでに{ $other }に{ $digit }があります
sudoku-all-noted = 候補はすでにすべてメモしてあります

sudoku-not-a-puzzle = { $text }は問題として読めません
    .advice = 81マス、9行、またはコードで指定してください
sudoku-not-a-cell = { $text }はマスとして読めません
    .advice = 1から9を使い、空きマスは . か 0 にしてください
sudoku-several-puzzles = テキストに問題が複数入っています
sudoku-cell-count = 問題は1行か9行で81マスですが、これは{ $cells }マスです
sudoku-row-length = { $row }行目は9マスのはずですが、{ $cells }マスあります
sudoku-row-count = 盤面は9行ですが、これは{ $rows }行です
sudoku-too-long = 問題のテキストは{ $kib } KiBまでです
sudoku-bad-code = このコードは文字が間違っているか、足りません
sudoku-bad-xml = XMLがここで壊れているか、切れています
sudoku-no-games = OpenSudokuファイルに問題が入っていません
sudoku-no-game-data = この問題には属性 "data" がありません
sudoku-bad-game-data = 問題のデータ{ $text }は81マスではありません
sudoku-sukaku = Sukaku形式のように候補のメモを手がかりとする問題は、読み込めません
    .advice = 数字だけで答えが1つに決まる問題にしてください
