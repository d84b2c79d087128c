### Settings and credits.

theme-setting = Cores
theme-name =
    { $theme ->
       *[system] Como no aparelho
        [light] Claras
        [dark] Escuras
    }
shortcuts-setting = Jogar com o teclado
shortcuts-explained = As teclas de letras e números servem para jogar. Escolha “Não” se isso atrapalhar o leitor de tela ou o controle por voz. Também dá para fazer tudo com os botões.
your-data = Seu progresso
export-or-import = Salvar ou carregar uma cópia de segurança
erase = Apagar tudo
erase-question = Apagar deste aparelho todas as suas rodadas, sequências, lições, listas, resultados da turma e ajustes? Não dá para desfazer.
erase-cancel = Não, manter tudo
erase-confirm = Sim, apagar tudo
erase-cancelled = Nada foi apagado.
erase-done = Tudo foi apagado.
offline-title = Jogar sem internet
offline-ready = Pronto: o { -parlour } funciona sem internet neste aparelho.
offline-partial = Quase pronto. Faltam algumas bandeiras ou figuras, que serão baixadas quando você tiver internet.
offline-waiting = Ainda não está pronto. Fique na internet até o { -parlour } terminar de baixar.
offline-unavailable = O { -parlour } precisa de internet neste navegador ou neste endereço.
about-title = Sobre o { -parlour }
about-privacy = Você não precisa de conta, não vigiamos o que você faz, e seu progresso fica no seu aparelho. O { -parlour } é software livre, com licença MIT.
about-countries = Os 197 países são os 193 membros das Nações Unidas, mais Vaticano, Palestina, Kosovo e Taiwan. Nem todos concordam sobre alguns países e fronteiras, e nós não escolhemos um lado.
credit-names = Nomes, regiões, alfabetos e palavras dos jogos com figuras: Unicode CLDR (Unicode-3.0)
credit-populations = Habitantes: Banco Mundial, 2024 (CC BY 4.0)
credit-capitals = Capitais: countries-list (MIT) em inglês, e Ultimate Geography (Unlicense) em outros idiomas
credit-borders = Fronteiras: Natural Earth, com mudanças do Visionscarto (BSD-3-Clause)
credit-places = Localização das capitais e das ilhas pequenas: GeoNames (CC BY 4.0), Natural Earth
credit-flags = Bandeiras: flag-icons, Panayiotis Lipiridis (MIT)
credit-pictures = Figuras das pistas: Twemoji, do Twitter e colaboradores (CC BY 4.0)
credit-throws = As partidas com que o Adivinho começou a aprender: Erik Brockbank e Edward Vul, 2024 (CC0)
credit-translations = Traduções: escritas por um modelo de inteligência artificial e ainda não conferidas por falantes nativos
licences = Licenças completas
about-version = Versão { $version }
