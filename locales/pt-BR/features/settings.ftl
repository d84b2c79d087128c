### Settings and credits.

theme-setting = Tema
theme-name =
    { $theme ->
       *[system] Sistema
        [light] Claro
        [dark] Escuro
    }
shortcuts-setting = Atalhos de uma tecla
shortcuts-explained = Letras e números fazem jogadas. Desative se atrapalharem o leitor de tela ou o controle por voz: todo atalho tem um botão.
your-data = Seus dados
export-or-import = Exportar ou importar seu progresso
erase = Apagar tudo
erase-question = Apagar todas as rodadas, sequências, coleções e ajustes deste aparelho? Não dá para desfazer.
erase-cancel = Não, manter tudo
erase-confirm = Sim, apagar
erase-cancelled = Nada foi apagado.
erase-done = Tudo foi apagado.
offline-title = Jogar sem internet
offline-ready = Pronto: o { -parlour } funciona aqui sem conexão.
offline-partial = Pronto, mas faltam algumas bandeiras ou figuras. Elas serão baixadas quando der.
offline-waiting = Ainda não está pronto. O { -parlour } está sendo copiado para cá e precisa de conexão para isso.
offline-unavailable = Indisponível: este navegador ou endereço não permite uma cópia para usar sem internet.
about-title = Sobre o { -parlour }
about-privacy = Sem cadastro, sem rastreamento, e nada sai do seu aparelho. O { -parlour } é software livre, sob a licença MIT.
about-countries = Os 197 países são os 193 membros da ONU, os dois Estados observadores, Kosovo e Taiwan. A lista e o mapa servem só para o jogo e não tomam partido.
credit-names = Nomes, regiões, alfabetos e palavras das coleções para crianças: Unicode CLDR (Unicode-3.0)
credit-populations = Populações: Banco Mundial, 2024 (CC BY 4.0)
credit-capitals = Capitais: countries-list (MIT) e, nos idiomas que não o inglês, Ultimate Geography (Unlicense)
credit-borders = Fronteiras: Natural Earth, com ajustes do Visionscarto (BSD-3-Clause)
credit-flags = Bandeiras e figuras das pistas: Twemoji, do Twitter e colaboradores (CC BY 4.0)
credit-throws = Jogadas com que o Telepata começou a aprender: Erik Brockbank e Edward Vul, 2024 (CC0)
credit-translations = Traduções: escritas por um modelo de IA e ainda não revisadas por falantes nativos
licences = Licenças completas
about-version = Versão { $version }
