### Hangman.

hangman-welcome =
    { $drawing ->
       *[gallows] ¡Hola! Adivina el país, letra a letra. Cada error cuesta un intento.
        [balloons] ¡Hola! Adivina el país, letra a letra. Con cada error se escapa un globo.
    }
hangman-welcome-to-word = Adivina la palabra, letra a letra. Cada error cuesta un intento.
hangman-welcome-back = ¡Hola de nuevo!
hangman-standing =
    { $letters ->
        [one] Falta { $letters } letra
       *[other] Faltan { $letters } letras
    }, { $chances ->
        [one] queda { $chances } intento.
       *[other] quedan { $chances } intentos.
    }
hangman-hit =
    { $times ->
        [1] Sí, la { $letter } está.
       *[other] Sí, la { $letter } está { $times } veces.
    }
hangman-miss = No hay { $letter }.
hangman-wrong-country = No, no es { $country }.
hangman-wrong-word = No, no es eso.
hangman-after-miss =
    { $teams ->
        [true] Cambio de turno.
       *[false] ¡Ánimo!
    }
hangman-won = ¡Muy bien! La respuesta es { $answer }.
hangman-lost =
    { $drawing ->
       *[gallows] ¡Te quedaste sin intentos!
        [balloons] ¡Se escapó el último globo!
    }
hangman-revealed = La respuesta era { $answer }.
hangman-letter-repeated = Ya probaste la { $letter }. No pierdes intentos.
hangman-not-a-letter =
    { $plain ->
        [true] «{ $typed }» no es una letra de la A a la Z. No pierdes intentos.
       *[false] «{ $typed }» no es una de estas letras. No pierdes intentos.
    }
hangman-other-script =
    { $plain ->
        [true] «{ $typed }» no es de la A a la Z. Cambia a un teclado latino o toca las letras. No pierdes intentos.
       *[false] «{ $typed }» es de otro alfabeto. Cambia el idioma del teclado o toca las letras. No pierdes intentos.
    }
hangman-wrong-length =
    { $letters ->
        [one] La respuesta tiene { $letters } letra. No pierdes intentos.
       *[other] La respuesta tiene { $letters } letras. No pierdes intentos.
    }
hangman-name-repeated = Eso ya lo probaste. No pierdes intentos.
hangman-no-such-country = No es un país de nuestra lista. ¿Está bien escrito? No pierdes intentos.
hangman-two-countries = Hay dos países con ese nombre. ¿Cuál de ellos? No pierdes intentos.
hangman-empty-name = Escribe el nombre entero o una letra.
tile-hidden = oculta
tile-space = espacio
tile-hyphen = guion
tile-apostrophe = apóstrofo
keyboard = Letras
key-tried =
    { $there ->
        [true] { $letter }, usada, sí está
       *[false] { $letter }, usada, no está
    }
clue = Pista
flag = Bandera
hint-button =
    { $hint ->
       *[region] Pista: región
        [capital] Pista: capital
        [flag] Pista: bandera
    }
hint-button-spent = Sin más pistas
hints-spent = No hay más pistas en esta ronda.
hint-region = Pista: su región es { $region }.
hint-capital = Pista: su capital es { $capital }.
hint-flag = Pista: esta es su bandera.
hint-flag-stand-in = Ondea cerca de este país: { $country }.
type-the-answer = Resolver
name-field = El nombre entero o una letra
name-field-placeholder = Nombre o letra
pool-setting = Países
pool-populous = Los 50 más poblados
pool-practice = Repasar mis errores
pool-practice-note = Los países que no acertaste vuelven cada vez más espaciados. Mientras tanto, salen otros.
practice-left =
    { $count ->
        [0] { $filler ->
            [true] No queda nada por repasar, así que este es otro país.
           *[false] ¡Terminaste! No queda nada por repasar.
        }
        [one] { $filler ->
            [true] Queda { $count } país por repasar. Mientras vuelve, aquí va otro.
           *[false] Queda { $count } país por repasar.
        }
       *[other] { $filler ->
            [true] Quedan { $count } países por repasar. Mientras vuelven, aquí va otro.
           *[false] Quedan { $count } países por repasar.
        }
    }
hangman-options-apply-later = Si ya empezaste a jugar, estas dos opciones se aplican en la próxima ronda.
your-atlas = Tu atlas
earned-country = Un país nuevo: { $known } de { $all }
earned-sight = Nuevo en tu atlas
