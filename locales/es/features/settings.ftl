### Settings and credits.

theme-setting = Colores
theme-name =
    { $theme ->
       *[system] Como el dispositivo
        [light] Claros
        [dark] Oscuros
    }
shortcuts-setting = Jugar con el teclado
shortcuts-explained = Las teclas de letras y números sirven para jugar. Elige «No» si eso molesta al lector de pantalla o al control por voz. Todo se puede hacer también con botones.
your-data = Tu progreso
export-or-import = Guardar o cargar una copia de seguridad
erase = Borrar todo
erase-question = ¿Borrar de este dispositivo todas tus rondas, rachas, lecciones, listas, resultados de la clase y ajustes? No se puede deshacer.
erase-cancel = No, no borrar nada
erase-confirm = Sí, borrar todo
erase-cancelled = No se borró nada.
erase-done = Se borró todo.
offline-title = Jugar sin internet
offline-ready = Listo: { -parlour } funciona sin internet en este dispositivo.
offline-partial = Casi listo. Faltan algunas banderas o dibujos, que se descargarán cuando tengas internet.
offline-waiting = Aún no está listo. Sigue con internet hasta que { -parlour } termine de descargarse.
offline-unavailable = { -parlour } necesita internet en este navegador o en esta dirección web.
about-title = Acerca de { -parlour }
about-privacy = No necesitas una cuenta, no vigilamos lo que haces y tu progreso se queda en tu dispositivo. { -parlour } es software libre, con licencia MIT.
about-countries = Los 197 países son los 193 miembros de las Naciones Unidas, más la Ciudad del Vaticano, Palestina, Kosovo y Taiwán. Sobre algunos países y fronteras no hay acuerdo, y no damos la razón a nadie.
credit-names = Nombres, regiones, alfabetos y palabras de «Mira y adivina»: Unicode CLDR (Unicode-3.0)
credit-populations = Habitantes: Banco Mundial, 2024 (CC BY 4.0)
credit-capitals = Capitales: countries-list (MIT) en inglés, y Ultimate Geography (Unlicense) en otros idiomas
credit-borders = Fronteras: Natural Earth, con cambios de Visionscarto (BSD-3-Clause)
credit-places = Ubicación de las capitales y las islas pequeñas: GeoNames (CC BY 4.0), Natural Earth
credit-flags = Banderas: flag-icons, Panayiotis Lipiridis (MIT)
credit-pictures = Dibujos de las pistas: Twemoji, de Twitter y colaboradores (CC BY 4.0)
credit-throws = Las partidas con las que empezó a aprender el Adivino: Erik Brockbank y Edward Vul, 2024 (CC0)
credit-translations = Traducciones: las escribió un modelo de inteligencia artificial, y aún no las revisaron hablantes nativos
licences = Licencias completas
about-version = Versión { $version }
