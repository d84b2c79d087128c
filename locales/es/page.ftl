### What is said outside the app: the notices in index.html. These take no arguments.

unsupported-title = { -parlour } no funciona en este navegador
unsupported = Necesita una función llamada WebAssembly, que falta o está desactivada. Actívala o usa un Firefox, Chrome o Safari nuevo.
too-old-title = Este navegador es muy antiguo para { -parlour }
too-old = Actualízalo o usa otro. Necesitas al menos Safari 16, Chrome 105 o Firefox 115.
failed-title = { -parlour } no se cargó
failed = Revisa tu conexión a internet y recarga la página.
stalled-title = { -parlour } tarda mucho en cargar
stalled = Empezará en cuanto esté listo. Puedes esperar, o revisar tu conexión a internet y recargar.
crashed-title = Algo salió mal
crashed = { -parlour } se detuvo. No es culpa tuya. Recarga la página para seguir jugando.
update-ready = Hay una versión nueva.
update-now = Actualizar
update-later = Más tarde
