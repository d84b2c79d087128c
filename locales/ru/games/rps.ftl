### Rock, Paper, Scissors.

throw-name =
    { $throw ->
       *[rock] Камень
        [paper] Бумага
        [scissors] Ножницы
    }
throw-key =
    { $throw ->
       *[rock] к
        [paper] б
        [scissors] н
    }
throw-keys = Эта клавиша не подходит. Нажми 1 или К — Камень, 2 или Б — Бумага, 3 или Н — Ножницы.
rps-welcome = Привет! Камень бьёт Ножницы, Ножницы бьют Бумагу, а Бумага бьёт Камень.
choose-opponent = Выбери соперника
change-opponent = Сменить соперника
opponent-name =
    { $opponent ->
       *[random] Случай
        [cheater] Жулик
        [mind-reader] Телепат
    }
opponent-note =
    { $opponent ->
       *[random] Компьютер ходит наугад.
        [cheater] Всегда выбирает то, что бьёт твой ход.
        [mind-reader] Не видит твой ход. Изучает твои привычки.
    }
opponent-keys = Эта клавиша не подходит. Нажми 1 — Случай, 2 — Жулик или 3 — Телепат.
length-setting = Длина матча
length-usual = Обычная
length-single = Один раунд
length-first-to =
    { $goal ->
        [one] До { $goal } победы
        [few] До { $goal } побед
       *[many] До { $goal } побед
    }
length-throws =
    { $count ->
        [one] { $count } ход
        [few] { $count } хода
       *[many] { $count } ходов
    }
length-note = Обычный матч — это один раунд, а с Телепатом — 30 ходов.
length-applies-later = Если ход уже сделан, выбор сработает со следующего матча.
versus =
    { $opponent ->
       *[random] Ты играешь со Случаем
        [cheater] Ты играешь с Жуликом
        [mind-reader] Ты играешь с Телепатом
    }
versus-over =
    { $opponent ->
       *[random] Это был матч со Случаем
        [cheater] Это был матч с Жуликом
        [mind-reader] Это был матч с Телепатом
    }
computer = Компьютер
ties = Ничьи
match-first-to =
    { $goal ->
        [one] До { $goal } победы: нужно ещё { $needed }
        [few] До { $goal } побед: нужно ещё { $needed }
       *[many] До { $goal } побед: нужно ещё { $needed }
    }
match-throws-left =
    { $count ->
        [one] Остался { $count } ход
        [few] Осталось { $count } хода
       *[many] Осталось { $count } ходов
    }
choose-throw = Камень бьёт Ножницы, Ножницы — Бумагу, Бумага — Камень. Твой ход!
exchange =
    { $outcome ->
        [won] У тебя { $ours }. У компьютера { $theirs }. Твоя взяла!
        [lost] У тебя { $ours }. У компьютера { $theirs }. Компьютер выиграл.
       *[tied] У тебя { $ours }. У компьютера { $theirs }. Ничья.
    }
match-over =
    { $outcome ->
        [won] Поздравляю, матч за тобой: счёт { $won }:{ $lost }!
        [lost] Матч за компьютером: счёт { $lost }:{ $won }.
       *[tied] Матч закончился вничью: счёт { $won }:{ $lost }.
    }
match-stood = Счёт был { $won }:{ $lost }.
lead-side-ours = Ведёшь ты
lead-side-theirs = Ведёт он
lead-tied = Счёт равный
lead-ours = Ты впереди на { $lead }
lead-theirs = Компьютер впереди на { $lead }
cheater-note = Матчи с Жуликом не влияют на серию побед.
peek = Глянуть
face-down = Его следующий ход уже выбран и спрятан.
face-up = Его следующий ход — { $throw }.
peeked = Его ход — { $throw }. Теперь матч не войдёт в серию побед.
peeked-note = Из-за подглядывания матч не войдёт в серию побед.
reason-hunch = Так подсказало чутьё.
reason-favourite =
    { $times ->
        [one] Твой выбор — { $throw }: { $times } раз из { $of }.
        [few] Твой выбор — { $throw }: { $times } раза из { $of }.
       *[many] Твой выбор — { $throw }: { $times } раз из { $of }.
    }
reason-after-outcome =
    { $after ->
        [won] После победы
        [lost] После поражения
       *[tied] После ничьей
    } у тебя { $throw }: { $times ->
        [one] { $times } раз
        [few] { $times } раза
       *[many] { $times } раз
    } из { $of }.
reason-shift =
    { $after ->
        [won] После победы
        [lost] После поражения
       *[tied] После ничьей
    } { $shift ->
       *[stay] ты повторяешь свой ход:
        [up] ты выбираешь то, что бьёт твой прошлый ход:
        [down] ты выбираешь то, что слабее твоего прошлого хода:
    } { $times ->
        [one] { $times } раз
        [few] { $times } раза
       *[many] { $times } раз
    } из { $of }.
reason-after-yours =
    { $times ->
        [one] У тебя { $before }, а следом { $throw }: { $times } раз из { $of }.
        [few] У тебя { $before }, а следом { $throw }: { $times } раза из { $of }.
       *[many] У тебя { $before }, а следом { $throw }: { $times } раз из { $of }.
    }
reason-after-mine =
    { $times ->
        [one] У меня { $before }, а следом у тебя { $throw }: { $times } раз из { $of }.
        [few] У меня { $before }, а следом у тебя { $throw }: { $times } раза из { $of }.
       *[many] У меня { $before }, а следом у тебя { $throw }: { $times } раз из { $of }.
    }
throw-beats =
    { $throw ->
       *[rock] Камень затупляет Ножницы.
        [paper] Бумага накрывает Камень.
        [scissors] Ножницы режут Бумагу.
    }
throws-match = Ваши мысли сошлись!
verdict =
    Он угадал твой ход { $guessed ->
        [one] { $guessed } раз
        [few] { $guessed } раза
       *[many] { $guessed } раз
    } из { $throws }.
verdict-to-share =
    Телепат угадал мой ход { $guessed ->
        [one] { $guessed } раз
        [few] { $guessed } раза
       *[many] { $guessed } раз
    } { $peeked ->
        [true] из { $throws }, но не обошлось без подглядывания.
       *[false] из { $throws }.
    } А твои мысли он прочтёт? { $address }
report-title = Твои привычки
report-no-habit = Привычек не видно: всё похоже на случайность.
report-favourite = Твой любимый ход — { $throw }, и на случайность это не похоже.
report-habit =
    { $after ->
        [won] После победы
        [lost] После поражения
       *[tied] После ничьей
    } { $shift ->
       *[stay] ты часто повторяешь свой ход.
        [up] ты часто выбираешь то, что бьёт твой прошлый ход.
        [down] ты часто выбираешь то, что слабее твоего прошлого хода.
    } На случайность это не похоже.
report-reactions = Как ты ходишь дальше
report-next-throw = Следующий ход
report-after =
    { $after ->
        [won] После победы
        [lost] После поражения
       *[tied] После ничьей
    }
report-shift =
    { $shift ->
       *[stay] Тот же
        [up] Вверх
        [down] Вниз
    }
report-shifts-explained = Вверх — это по кругу: Камень, Бумага, Ножницы, снова Камень. Вниз — в обратную сторону.
report-score = Выиграно ходов: { $won }, проиграно: { $lost }.
report-odds =
    { $percent ->
        [1] Случайно такой разрыв бывает в 1 матче из 100 или реже.
        [one] Случайно такой разрыв бывает примерно в { $percent } матче из 100.
        [few] Случайно такой разрыв бывает примерно в { $percent } матчах из 100.
       *[many] Случайно такой разрыв бывает примерно в { $percent } матчах из 100.
    }
report-peeked = Из-за подглядывания по счёту не понять, где умение, а где удача.
report-unfinished = Матч не доигран, и по счёту не понять, где умение, а где удача.
report-luck = Это могло выйти случайно.
report-outplayed = Это не просто удача: тебе удалось его перехитрить.
report-read = Это не просто удача: он тебя разгадал.
remembered =
    { $count ->
        [0] Телепат ничего о тебе не помнит.
        [1] Телепат помнит твой последний ход.
        [one] Телепат помнит { $count } твой последний ход.
        [few] Телепат помнит { $count } твоих последних хода.
       *[many] Телепат помнит { $count } твоих последних ходов.
    }
forget-me = Забудь меня
