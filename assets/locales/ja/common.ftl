language-name = 日本語

sentence = { $clause }。
sentences = { JOIN($sentences, between: "") }
with-advice = { $text }（{ $advice }）

level-random = ランダム
level-easy = 初級
level-medium = 中級
level-hard = 上級
level-expert = 達人
level-master = 名人

side-you = あなた
side-computer = CPU

result-won = { $side }の勝ち
result-drawn = 引き分け
result-solved = クリア
result-lost = 失敗
result-with-detail = { $outcome }（{ $detail }）
result-by-resignation = 投了
result-by-agreement = 合意
result-on-time = 時間切れ
result-as-recorded = 記録による
result-by-repetition = 同一局面の繰り返し
result-by-idling = { $moves }手ルール

refusal-game-over = ゲームは終了しています
refusal-not-your-turn = あなたの番ではありません
refusal-no-move-there = そこには置けません
refusal-not-a-move = { $text }は手として読めません
    .advice = 入力方法：{ $typing }
refusal-no-pass = 選べる手があるので、パスはできません
refusal-nothing-to-undo = 元に戻せる手がありません
refusal-nothing-to-redo = やり直せる手がありません
refusal-no-such-move = このゲームにその手はありません
refusal-too-many-moves = 1ゲームは最大{ $most }手です
refusal-cursor-past-end = 現在位置が最後の手を過ぎています
refusal-foreign-setup = この初期配置は{ $game }のものではありません
refusal-no-such-game = { $name }というゲームはありません
    .advice = ゲーム：{ JOIN($games, between: "、") }
refusal-no-such-level = { $game }に{ $level }というレベルはありません
    .advice = レベル：{ JOIN($levels, between: "、") }
refusal-no-variants = { $game }にその変則ルールはありません
refusal-past-budget = 探索の上限までに読み切れませんでした
refusal-no-review = { $game }はパズルなので、検討はできません
refusal-no-thread = スレッドを開始できません：{ $cause }
refusal-in-move = { $number }手目：{ $cause }
refusal-at = { $place }：{ $cause }
refusal-particular = { $cause }

print-solutions = { $game }：解答
print-caption = { COUNT($level) ->
    [0] No. { $number }
   *[other] No. { $number }、{ $level }
}
