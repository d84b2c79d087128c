### Settings and credits.

theme-setting = Tema
theme-name =
    { $theme ->
       *[system] Sistema
        [light] Claro
        [dark] Oscuro
    }
shortcuts-setting = Atajos de una tecla
shortcuts-explained = Las letras y los números sirven para jugar. Desactiva los atajos si interfieren con un lector de pantalla o el control por voz: cada uno tiene su botón.

your-data = Tus datos
export-or-import = Exportar o importar tu progreso
erase = Borrar todo
erase-question = ¿Borrar todas las rondas, rachas, listas de palabras y ajustes de este dispositivo? No se puede deshacer.
erase-cancel = No, conservar
erase-confirm = Sí, borrar
erase-cancelled = No se borró nada.
erase-done = Se borró todo.

offline-title = Jugar sin conexión
offline-ready = Listo: { -parlour } funciona aquí sin conexión.
offline-partial = Listo, salvo algunas banderas o dibujos. Se descargarán en cuanto se pueda.
offline-waiting = Aún no está listo. { -parlour } se está copiando aquí y necesita conexión para terminar.
offline-unavailable = No disponible: este navegador o esta dirección no permiten guardar una copia sin conexión.

about-title = Acerca de { -parlour }
about-privacy = Sin cuenta, sin rastreo, y nada sale de tu dispositivo. { -parlour } es software libre con licencia MIT.
about-countries = Sus 197 países son los 193 miembros de la ONU, los dos Estados observadores, Kosovo y Taiwán. La lista y el mapa son para jugar y no toman partido.
credit-names = Nombres, regiones, alfabetos y palabras de las listas infantiles: Unicode CLDR (Unicode-3.0)
credit-populations = Población: Banco Mundial, 2024 (CC BY 4.0)
credit-capitals = Capitales: countries-list (MIT) y, en idiomas distintos del inglés, Ultimate Geography (Unlicense)
credit-borders = Fronteras: Natural Earth, con los cambios de Visionscarto (BSD-3-Clause)
credit-flags = Banderas y dibujos de las pistas: Twemoji, de Twitter y colaboradores (CC BY 4.0)
credit-throws = Las jugadas con las que empezó a aprender el Adivino: Erik Brockbank y Edward Vul, 2024 (CC0)
credit-translations = Traducciones: escritas por un modelo de IA y aún sin revisar por hablantes nativos
licences = Licencias completas
about-version = Versión { $version }
