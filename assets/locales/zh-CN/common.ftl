language-name = 简体中文

sentence = { $clause }。
sentences = { JOIN($sentences, between: "") }
with-advice = { $text }（{ $advice }）

level-random = 随机
level-easy = 简单
level-medium = 中等
level-hard = 困难
level-expert = 专家
level-master = 大师

side-you = 你
side-computer = 电脑

result-won = { $side }获胜
result-drawn = 和棋
result-solved = 成功
result-lost = 失败
result-with-detail = { $outcome }（{ $detail }）
result-by-resignation = 以认输告终
result-by-agreement = 双方同意
result-on-time = 超时判定
result-as-recorded = 依照记录
result-by-repetition = 局面重复
result-by-idling = { $moves }步规则

refusal-game-over = 本局已结束
refusal-not-your-turn = 还没轮到你
refusal-no-move-there = 不能下在那里
refusal-not-a-move = { $text }不是有效的着法
    .advice = 请输入{ $typing }
refusal-no-pass = 有棋可下，不能跳过
refusal-nothing-to-undo = 没有可撤销的步骤
refusal-nothing-to-redo = 没有可重做的步骤
refusal-no-such-move = 本局没有这步棋
refusal-too-many-moves = 一局最多{ $most }步
refusal-cursor-past-end = 当前位置超出了最后一步
refusal-foreign-setup = 这不是{ $game }的初始局面
refusal-no-such-game = 没有名为{ $name }的游戏
    .advice = 可选游戏：{ JOIN($games, between: "、") }
refusal-no-such-level = { $game }没有{ $level }这个难度
    .advice = 可选难度：{ JOIN($levels, between: "、") }
refusal-no-variants = { $game }没有这种变体
refusal-past-budget = 求解器在计算限额内未能得出确定的结果
refusal-no-review = { $game }是解谜游戏，不能复盘
refusal-no-thread = 无法启动线程：{ $cause }
refusal-in-move = 第{ $number }步：{ $cause }
refusal-at = { $place }：{ $cause }
refusal-particular = { $cause }

print-solutions = { $game }：答案
print-caption = { COUNT($level) ->
    [0] 第{ $number }题
   *[other] 第{ $number }题，{ $level }
}
