### Rock, Paper, Scissors.

throw-name =
    { $throw ->
       *[rock] Камінь
        [paper] Папір
        [scissors] Ножиці
    }
throw-key =
    { $throw ->
       *[rock] к
        [paper] п
        [scissors] н
    }
throw-keys = Ця клавіша не діє. Натисни 1 чи К — камінь, 2 чи П — папір, 3 чи Н — ножиці.
rps-welcome = Привіт! Камінь б’є ножиці, ножиці б’ють папір, а папір б’є камінь.
choose-opponent = Обери суперника
change-opponent = Змінити суперника
opponent-name =
    { $opponent ->
       *[random] Випадок
        [cheater] Шахрай
        [mind-reader] Телепат
    }
opponent-note =
    { $opponent ->
       *[random] Комп’ютер ходить навмання.
        [cheater] Комп’ютер завжди обирає те, що тебе б’є.
        [mind-reader] Не бачить твого ходу, але вивчає звички.
    }
opponent-keys = Ця клавіша не діє. Натисни 1 — Випадок, 2 — Шахрай або 3 — Телепат.
length-setting = Тривалість матчу
length-usual = Звичайна
length-single = Один раунд
length-first-to =
    { $goal ->
        [one] До { $goal } перемоги
        [few] До { $goal } перемог
       *[many] До { $goal } перемог
    }
length-throws =
    { $count ->
        [one] { $count } хід
        [few] { $count } ходи
       *[many] { $count } ходів
    }
length-note = Звичайний матч — це один раунд, а проти Телепата — 30 ходів.
length-applies-later = Якщо хід уже зроблено, зміна діятиме з наступного матчу.
versus =
    { $opponent ->
       *[random] Ти граєш проти Випадку
        [cheater] Ти граєш проти Шахрая
        [mind-reader] Ти граєш проти Телепата
    }
versus-over =
    { $opponent ->
       *[random] Матч проти Випадку
        [cheater] Матч проти Шахрая
        [mind-reader] Матч проти Телепата
    }
computer = Комп’ютер
ties = Нічиї
match-first-to =
    { $goal ->
        [one] До { $goal } перемоги: тобі ще { $needed }
        [few] До { $goal } перемог: тобі ще { $needed }
       *[many] До { $goal } перемог: тобі ще { $needed }
    }
match-throws-left =
    { $count ->
        [one] Ще { $count } хід
        [few] Ще { $count } ходи
       *[many] Ще { $count } ходів
    }
choose-throw = Камінь б’є ножиці, ножиці б’ють папір, папір б’є камінь. Твій хід.
exchange =
    У тебе — { $ours }. У комп’ютера — { $theirs }. { $outcome ->
        [won] Перемога!
        [lost] Виграв комп’ютер.
       *[tied] Нічия.
    }
match-over =
    { $outcome ->
        [won] Вітаю, матч за тобою — { $won }:{ $lost }!
        [lost] Комп’ютер виграв матч { $lost }:{ $won }.
       *[tied] Матч закінчився внічию — { $won }:{ $lost }.
    }
match-stood = Рахунок був { $won }:{ $lost }.
lead-side-ours = Ведеш ти
lead-side-theirs = Веде він
lead-tied = Рахунок рівний
lead-ours = Ти попереду на { $lead }
lead-theirs = Комп’ютер попереду на { $lead }
cheater-note = Матчі проти Шахрая не впливають на твої серії перемог.
peek = Зирк!
face-down = Його наступний хід уже обрано й сховано.
face-up = Його наступний хід: { $throw }.
peeked = Його хід: { $throw }. Матч із підгляданням не йде в серію перемог.
peeked-note = З допомогою: матч із підгляданням не йде в серію перемог.
reason-hunch = Це була інтуїція.
reason-favourite =
    Твій вибір — { $throw }: { $times ->
        [one] { $times } раз
        [few] { $times } рази
       *[many] { $times } разів
    } з { $of }.
reason-after-outcome =
    { $after ->
        [won] Після перемоги
        [lost] Після поразки
       *[tied] Після нічиєї
    } твій вибір — { $throw }: { $times ->
        [one] { $times } раз
        [few] { $times } рази
       *[many] { $times } разів
    } з { $of }.
reason-shift =
    { $after ->
        [won] Після перемоги
        [lost] Після поразки
       *[tied] Після нічиєї
    } { $shift ->
       *[stay] ти повторюєш хід:
        [up] ти береш те, що б’є твій минулий хід:
        [down] ти береш те, що програє твоєму минулому ходу:
    } { $times ->
        [one] { $times } раз
        [few] { $times } рази
       *[many] { $times } разів
    } з { $of }.
reason-after-yours =
    Після свого ходу «{ $before }» ти береш «{ $throw }»: { $times ->
        [one] { $times } раз
        [few] { $times } рази
       *[many] { $times } разів
    } з { $of }.
reason-after-mine =
    Після мого ходу «{ $before }» ти береш «{ $throw }»: { $times ->
        [one] { $times } раз
        [few] { $times } рази
       *[many] { $times } разів
    } з { $of }.
throw-beats =
    { $throw ->
       *[rock] Камінь тупить ножиці.
        [paper] Папір обгортає камінь.
        [scissors] Ножиці ріжуть папір.
    }
throws-match = У геніїв думки сходяться.
verdict =
    Він угадав { $guessed ->
        [one] { $guessed } хід
        [few] { $guessed } ходи
       *[many] { $guessed } ходів
    } із { $throws }.
verdict-to-share =
    Телепат угадав { $guessed ->
        [one] { $guessed } мій хід
        [few] { $guessed } мої ходи
       *[many] { $guessed } моїх ходів
    } { $peeked ->
        [true] із { $throws }, але гра була з підгляданням.
       *[false] із { $throws }.
    } А твої думки він прочитає? { $address }
report-title = Твої звички
report-no-habit = Звичок не видно: усе схоже на випадковість.
report-favourite = Твій улюблений хід — { $throw }. Він надто частий, щоб це було випадково.
report-habit =
    { $after ->
        [won] Після перемоги
        [lost] Після поразки
       *[tied] Після нічиєї
    } { $shift ->
       *[stay] ти надто часто повторюєш хід
        [up] ти надто часто береш те, що б’є твій минулий хід
        [down] ти надто часто береш те, що програє твоєму минулому ходу
    }. На випадковість це не схоже.
report-reactions = Як ти ходиш далі
report-next-throw = Наступний хід
report-after =
    { $after ->
        [won] Після перемоги
        [lost] Після поразки
       *[tied] Після нічиєї
    }
report-shift =
    { $shift ->
       *[stay] Той самий
        [up] Угору
        [down] Униз
    }
report-shifts-explained = Угору — це камінь, папір, ножиці і знову камінь. Униз — навпаки.
report-score = Виграно ходів: { $won }, програно: { $lost }.
report-odds =
    { $percent ->
        [1] Випадково такий розрив буває в 1 матчі зі 100 або й рідше.
        [one] Випадково такий розрив буває приблизно в { $percent } матчі зі 100.
        [few] Випадково такий розрив буває приблизно в { $percent } матчах зі 100.
       *[many] Випадково такий розрив буває приблизно в { $percent } матчах зі 100.
    }
report-peeked = Було підглядання, тож із рахунку не видно, де вміння, а де удача.
report-unfinished = Матч не дограно, тож із рахунку не видно, де вміння, а де удача.
report-luck = Це могла бути випадковість.
report-outplayed = Це не просто удача: тобі вдалося його перехитрити.
report-read = Це не просто удача: він тебе розкусив.
remembered =
    { $count ->
        [0] Телепат нічого про тебе не пам’ятає.
        [1] Телепат пам’ятає твій останній хід.
        [one] Телепат пам’ятає { $count } твій останній хід.
        [few] Телепат пам’ятає { $count } твої останні ходи.
       *[many] Телепат пам’ятає { $count } твоїх останніх ходів.
    }
forget-me = Забудь мене
