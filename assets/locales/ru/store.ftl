# These follow a file, a ticket or a room, so they have no gender.
unreadable-io = не читается ({ $cause })
unreadable-damaged = содержит повреждённые данные ({ $cause })
unreadable-newer = относится к более новой версии Noughts (формат { $version })
unreadable-no-result = содержит повреждённые данные (нет результата)
disk-not-a-file = это не файл
disk-too-large = размер больше { $mib } МиБ

warning-unreadable = Файл { $file } { $fault }. Он оставлен как есть.
warning-more-unreadable = Не читаются и другие сохранённые файлы. Они оставлены как есть.
warning-unsaved = Не удаётся сохранить игры и настройки: { $file }: { $cause }. Игра продолжается.
warning-no-home = Не удаётся сохранить игры и настройки: нет домашней папки (задайте NOUGHTS_HOME). Игра продолжается.

players-pair = { $first } — { $second }
players-custom = Своя
players-own = Своя, уровень «{ $grade }»
players-friend = Друг
players-numbered = Игрок { $number }
players-level-and-mode = { $level }, { $mode }
players-no-such-seat = ожидается human, random, easy, medium, hard, expert или adaptive

session-with-a-friend = в игре с другом это невозможно
session-no-help = в игре с другом подсказок нет
session-go-to-last-move = сначала перейдите к последнему ходу
session-puzzle-is-on = неоконченную головоломку можно продолжить только с последнего хода
    .advice = к нему ведёт redo
session-nobody-to-resign-to = сдаться можно только компьютеру
session-no-such-game = этой игры больше нет
session-in-play-elsewhere = эта игра открыта в другом окне или терминале
session-no-mistake = у вас нет ошибок, которые можно переиграть
session-nothing-to-show = здесь нет варианта для показа
