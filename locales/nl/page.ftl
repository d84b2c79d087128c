### What is said outside the app: the notices in index.html.

unsupported-title = { -parlour } werkt niet in deze browser
unsupported = De functie WebAssembly ontbreekt of staat uit. Zet die aan, of probeer een nieuwe Firefox, Chrome of Safari.
too-old-title = Deze browser is te oud voor { -parlour }
too-old = Werk deze browser bij of probeer een andere. Je hebt minstens Safari 16, Chrome 105 of Firefox 115 nodig.
failed-title = { -parlour } laadt niet
failed = Kijk of je internet hebt en laad de pagina opnieuw.
stalled-title = Het laden van { -parlour } duurt lang
stalled = Het start zodra alles er is. Wacht nog even, of kijk of je internet hebt en laad de pagina opnieuw.
crashed-title = Er ging iets mis
crashed = { -parlour } is gestopt. Dat is niet jouw schuld. Laad de pagina opnieuw om verder te spelen.
update-ready = Er is een nieuwe versie.
update-now = Bijwerken
update-later = Later
