### High/Low, with Liar and Reverse.

range-setting = Números
range-applies-later = Si ya empezaste a jugar, se aplica en la próxima ronda.
range-option =
    { $chances ->
        [one] 0 a { $max } ({ $chances } intento)
       *[other] 0 a { $max } ({ $chances } intentos)
    }
number-welcome =
    ¡Hola! Estoy pensando en un número entero del 0 al { $max }. Tienes { $chances ->
        [one] { $chances } intento
       *[other] { $chances } intentos
    } para adivinarlo.
number-welcome-theirs =
    Adivina el número secreto, del 0 al { $max }. Tienes { $chances ->
        [one] { $chances } intento.
       *[other] { $chances } intentos.
    }
liar-welcome =
    Adivina mi número del 0 al { $max } en { $chances ->
        [one] { $chances } intento.
       *[other] { $chances } intentos.
    } Puedo mentir una vez, así que vale repetir número.
guess-field = Tu intento, del 0 al { $max }
your-guesses = Tus intentos
guess-chip =
    { $verdict ->
       *[too-low] bajo
        [too-high] alto
        [correct] correcto
    }
guess-chip-lie = mentira
guess-too-low = { $guess } es bajo, prueba uno mayor.
guess-too-high = { $guess } es alto, prueba uno menor.
guess-ruled-out = Ese número ya estaba descartado.
guess-chances-left =
    { $count ->
        [one] Queda { $count } intento.
       *[other] Quedan { $count } intentos.
    }
guess-repeated = Ese ya lo probaste. No pierdes intentos.
guess-pointed = ¿El { $guess }? Toca «Probar».
guess-unreadable =
    { $error ->
        [empty] No escribiste nada.
       *[not-a-number] Eso no es un número.
        [fraction] Eso es una fracción.
        [below-zero] Es menor que 0.
        [above-max] Es mayor que { $max }.
    } Prueba un número entero del 0 al { $max }. No pierdes intentos.
one-remains = Solo queda el { $number }
several-remain = Quedan del { $low } al { $high }
none-remains = No queda ningún número
remaining-fitting = Si todo es verdad: { $numbers }.
remaining-after-lie = Ya hubo una mentira. Aún puede ser: { $numbers }.
remaining-both = Si todo es verdad: { $fitting }. Si hubo mentira: { $needing }.
number-lost-low = Tu último intento fue demasiado bajo.
number-lost-high = Tu último intento fue demasiado alto.
number-revealed =
    { $mine ->
        [true] Mi número era el { $secret }.
       *[false] El número era el { $secret }.
    }
have-another-go = ¡Inténtalo otra vez!
lie-too-low = Mentí en la respuesta { $place }: el { $guess } no era bajo.
lie-too-high = Mentí en la respuesta { $place }: el { $guess } no era alto.
no-lie = Esta vez no mentí.
suggest = Sugerir
suggest-last = Prueba el { $guess }: es el único que queda.
suggest-halve = Prueba el { $guess }: parte en dos los { $left } que quedan y deja { $worst } como mucho.
suggest-split = Prueba el { $guess }: es el que mejor divide los { $left } que quedan, aunque yo mienta.
suggest-outlook =
    { $certain ->
        [true] Victoria segura.
       *[false] Necesitarás suerte.
    }
review-title = Análisis de tu ronda
review-flawless = Tuviste la victoria asegurada en cada intento. ¡Bien jugado!
review-abandoned = Aún tenías la victoria asegurada cuando te rendiste.
review-each-guess = Intento a intento
review-guess = Intento
review-left = Números que quedaron
review-certain = ¿Victoria asegurada?
review-certainty =
    { $certainty ->
       *[kept] Sí
        [lucky] Sí, por suerte
        [given-away] No, se escapó
        [gone] No
    }
reverse-welcome = ¡Hola! Piensa un número entero del 0 al 100 y lo adivinaré en 7 intentos. ¿Es el { $guess }, o el tuyo es mayor o menor?
reverse-question = ¿Es el { $guess }, o el tuyo es mayor o menor?
reverse-reply =
    { $reply ->
       *[higher] Mayor
        [lower] Menor
        [correct] Correcto
    }
reverse-reply-key =
    { $reply ->
       *[higher] a
        [lower] e
        [correct] c
    }
reverse-keys =
    { $undo ->
        [true] Esa tecla no sirve. Usa 1 o A para Mayor, 2 o E para Menor, 3 o C para Correcto, 4 o D para deshacer.
       *[false] Esa tecla no sirve. Usa 1 o A para Mayor, 2 o E para Menor, 3 o C para Correcto.
    }
undo = Deshacer mi respuesta
undo-key = d
reverse-to-go =
    { $count ->
        [1] Tiene que ser este
       *[other] Como mucho, { $count } intentos más
    }
reverse-stuck = Una respuesta no encaja
your-answers = Tus respuestas
reverse-chip =
    { $reply ->
       *[higher] mayor
        [lower] menor
        [correct] correcto
    }
reverse-out-of-range =
    { $higher ->
        [true] Dijiste «mayor que { $guess }», pero tu número va del 0 al 100.
       *[false] Dijiste «menor que { $guess }», pero tu número va del 0 al 100.
    }
reverse-clash =
    { $higher-first ->
        [true] Dijiste «mayor que { $first }» y luego «menor que { $second }». No hay un número entero así.
       *[false] Dijiste «menor que { $first }» y luego «mayor que { $second }». No hay un número entero así.
    }
take-back =
    { $higher ->
        [true] Retirar «mayor que { $guess }»
       *[false] Retirar «menor que { $guess }»
    }
take-it-back-keys = Esa tecla no sirve. Usa 1 para retirar la respuesta.
take-back-either-keys = Esa tecla no sirve. Usa 1 para retirar la primera respuesta o 2 para la segunda.
reverse-start-over = Reiniciar
reverse-outcome = ¡Lo tengo!
reverse-found = ¡Tu número es el { $number }!
reverse-needed =
    { $guesses ->
        [one] Necesité { $guesses } intento.
       *[other] Necesité { $guesses } intentos.
    }
