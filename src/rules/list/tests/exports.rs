//! Lists as teachers keep them and other programs write them, which need no question.

use super::*;

#[test]
fn a_row_of_known_names_is_a_heading() {
    let texts = [
        "Terms\tDefinitions\ncat\tpurrs",
        "Front\tBack\ncat\tpurrs",
        "Word:\tMeaning:\ncat\tpurrs",
        "Word: Definition\ncat: purrs",
        "Wort\tBedeutung\ncat\tpurrs",
        "English\tEspañol\ncat\tpurrs",
        "français;anglais\ncat;purrs",
        "en,fr\ncat,purrs",
        "english_word,spanish_translation\ncat,purrs",
        "KELİME;ANLAM\ncat;purrs",
        "Question,Answer\npurrs,cat",
        "Word\tPart of speech\tDefinitions\ncat\tnoun\tpurrs",
        "Nr.;Wort;Bedeutung\n1;cat;purrs",
        "id,level,word,ipa,meaning,example\n7,A1,cat,kat,purrs,I have one.",
        "Animals\ncat\tpurrs",
        "Week 2: Animals\ncat: purrs",
        "| Word | Clue |\n|---|:--|\n| cat | purrs |",
        "# Pets\n\n| Beast | Noise |\n| --- | --- |\n| **cat** | purrs |",
    ];
    assert_all_read(&texts, "cat=purrs");
}

#[test]
fn a_row_unlike_the_others_is_a_heading_in_any_language() {
    assert_ready(&[
        (
            "Odborný výraz\tCo to je?\ncat\tpurrs\ndog\tbarks",
            "cat=purrs|dog=barks",
        ),
        ("L1\tL2\ncat\tpurrs\ndog\tbarks", "cat=purrs|dog=barks"),
        (
            "Rb;Riječ;Prijevod\n1;pas;dog\n2;kuća;house",
            "pas=dog|kuća=house",
        ),
        ("Дума\tПревод\ncat\tкотка\ndog\tкуче", "cat=котка|dog=куче"),
        (
            "Hugtak,Skýring\nlava,hot rock that flows\nash,dust from a volcano\nvent,where the gas comes out",
            "lava=hot rock that flows|ash=dust from a volcano|vent=where the gas comes out",
        ),
    ]);
}

#[test]
fn a_title_is_not_played() {
    let texts = [
        "Word:\ncat\ndog",
        "Week 2\ncat\ndog",
        "# Pets\n- cat\n- dog",
        "Spelling words\ncat\ndog",
        "Our pets\n\ncat\ndog",
        "Week 2\ncat, dog",
        "Week 2: Animals\ncat, dog",
        "Spellings for week 12\nLearn these:\n1. cat\n2. dog",
    ];
    assert_all_read(&texts, "cat|dog");
}

#[test]
fn a_first_row_like_the_others_is_played() {
    assert_ready(&[
        (
            "Capital\tChief town\nPort\tWhere boats land\nCoast\tThe edge of the land",
            "Capital=Chief town|Port=Where boats land|Coast=The edge of the land",
        ),
        ("Cat\ndog\nowl", "Cat|dog|owl"),
        (
            "Cat\tpurrs\ndog\tbarks\nowl\thoots",
            "Cat=purrs|dog=barks|owl=hoots",
        ),
        ("Head\nNeck\nBack\nArm", "Head|Neck|Back|Arm"),
        (
            "English,Englisch\nFrench,Französisch",
            "English=Englisch|French=Französisch",
        ),
        (
            "word\ta unit of speech\nverb\ta doing word",
            "word=a unit of speech|verb=a doing word",
        ),
        (
            "Monday;lundi\nTuesday;mardi\nFriday;vendredi",
            "Monday=lundi|Tuesday=mardi|Friday=vendredi",
        ),
        (
            "week,Woche\nyear,Jahr\nday,Tag",
            "week=Woche|year=Jahr|day=Tag",
        ),
        ("cat\n\ndog\n\nowl\n\nhen", "cat|dog|owl|hen"),
    ]);
}

#[test]
fn labels_sounds_and_examples_are_left_out() {
    let texts = [
        "u1,spoon,cuchara\nu1,fork,tenedor\nu2,cup,taza\nu2,pan,sartén",
        "table,spoon,cuchara\ntable,fork,tenedor\nstove,cup,taza\nstove,pan,sartén",
        "Table;spoon;cuchara\n;fork;tenedor\n;cup;taza\n;pan;sartén",
        "1,A1,spoon,n.,cuchara\n2,A1,fork,n.,tenedor\n3,A2,cup,n.,taza\n4,B1,pan,n.,sartén",
        "spoon\t/spuːn/\tcuchara\nfork\t/fɔːk/\ttenedor\ncup\t/kʌp/\ttaza\npan\t/pæn/\tsartén",
        "spoon|Stir it with a spoon.|cuchara\nfork|Use your fork.|tenedor\ncup|Two cups of tea.|taza\npan|The pan is hot.|sartén",
        ",en,es\n0,spoon,cuchara\n1,fork,tenedor\n2,cup,taza\n3,pan,sartén",
        "lesson,english,spanish,notes\nkitchen,spoon,cuchara,\ntable,fork,tenedor,masculine\ndrinks,cup,taza,\nstove,pan,sartén,",
    ];
    assert_all_read(&texts, "spoon=cuchara|fork=tenedor|cup=taza|pan=sartén");
    assert_ready(&[
        (
            "fruit,fig\nfruit,plum\npet,cat\npet,dog",
            "fig|plum|cat|dog",
        ),
        (
            "Hund,der\nBaum,der\nTür,die\nUhr,die",
            "Hund=der|Baum=der|Tür=die|Uhr=die",
        ),
        (
            "cat\t\tpurrs\nelephant\ttrumpets\nox\t\t\tlows",
            "cat=purrs|elephant=trumpets|ox=lows",
        ),
        (
            "Capital,Country\nLima,Peru\nOslo,Norway",
            "Peru=Lima|Norway=Oslo",
        ),
        ("seven\t7\neight\t8", "seven=7|eight=8"),
        ("cat\t\tpurrs\ndog\t\tbarks", "cat=purrs|dog=barks"),
        (
            "Country,Capital\nPeru,Lima\nChad,N'Djamena",
            "Peru=Lima|Chad=N'Djamena",
        ),
    ]);
}

#[test]
fn words_are_in_a_column_that_can_be_played() {
    assert_ready(&[
        ("☀\tsun\n⚽\tball", "sun=☀|ball=⚽"),
        ("猫,cat\n犬,dog", "cat=猫|dog=犬"),
    ]);
}

#[test]
fn ankis_own_lines_and_markup_fall_away() {
    let texts = [
        "#separator:tab\n#html:false\nowl\ta bird",
        "#html:true\nowl\t\"a<br><b>bird</b>&nbsp;[sound:owl.mp3]\"",
        "#guid column:1\n#deck column:2\n#tags column:5\nx7\tZoo\t<i>owl</i>\ta {{c1::bird::?}}\tpets",
        "owl\ta bird [sound:owl.mp3]",
        "owl\t<div>a</div><div>bird</div>",
    ];
    assert_all_read(&texts, "owl=a bird");
    assert_ready(&[
        (
            "sep=;\nbig,large;gross\nwee;klein\n;",
            "big,large=gross|wee=klein",
        ),
        ("#separator:Pipe\nFront|Back\nup|down", "Front=Back|up=down"),
        ("sep=;\ncat;purrs\n;", "cat=purrs"),
        ("#html:false\nless\t1 < 2 > 0", "less=1 < 2 > 0"),
        ("#html:true\nless\t<b>x</b><y &amp;lt;", "less=x<y &lt;"),
        ("bold\t<b> &amp; more", "bold=<b> &amp; more"),
    ]);
}

#[test]
fn quizlets_cards_may_share_a_line_or_run_over_several() {
    let texts = [
        "hen,clucks;pig,grunts;bee,hums",
        "hen,clucks;pig,grunts;bee,hums;\n",
        "hen\tclucks;pig\tgrunts;bee\thums",
        "hen - clucks; pig - grunts; bee - hums",
        "hen: clucks, pig: grunts, bee: hums",
        "Week 4\nhen,clucks;pig,grunts;bee,hums",
        "hen\tclucks\n\npig\tgrunts\n\nbee\thums",
    ];
    assert_all_read(&texts, "hen=clucks|pig=grunts|bee=hums");
    assert_ready(&[
        (
            "mole\t- digs\n- is blind\nwren\ta small bird",
            "mole=- digs - is blind|wren=a small bird",
        ),
        (
            "set,1. put\n2. a group\nrun,go fast",
            "set=1. put 2. a group|run=go fast",
        ),
    ]);
}

#[test]
fn a_clue_may_have_separators_of_its_own() {
    assert_eq!(
        read("cat\tpet; soft, shy\ndog\tpet; big, loud"),
        "cat=pet; soft, shy|dog=pet; big, loud"
    );
    let texts = [
        "owl,a bird\nfox,red, quick and sly\nbee,makes honey",
        "owl, a bird\nfox, red, quick and sly\nbee, makes honey",
        "Term,Definition\nowl,a bird\nfox,red, quick and sly\nbee,makes honey",
    ];
    assert_all_read(&texts, "owl=a bird|fox=red, quick and sly|bee=makes honey");
    assert_ready(&[
        (
            "big: grande,gordo\nsmall: chico,bajo",
            "big=grande,gordo|small=chico,bajo",
        ),
        (
            "quit,stop; leave\nmend,fix; heal",
            "quit=stop; leave|mend=fix; heal",
        ),
        (
            "quit;stop, leave\nmend;fix, heal",
            "quit=stop, leave|mend=fix, heal",
        ),
        (
            "quit,verb: stop\nmend,verb: fix",
            "quit=verb: stop|mend=verb: fix",
        ),
        (
            "go, went, gone - gehen\nsee, saw, seen - sehen",
            "go, went, gone=gehen|see, saw, seen=sehen",
        ),
        (
            "der Hund, -e = dog\ndie Uhr, -en = clock",
            "der Hund, -e=dog|die Uhr, -en=clock",
        ),
    ]);
}

#[test]
fn one_odd_line_changes_no_other() {
    assert_ready(&[
        (
            "ant,is\tsmall\nbee,hums\ncod,swims",
            "ant=is small|bee=hums|cod=swims",
        ),
        (
            "ant: small\nbee: hums,stings\n: swims,dives\nelk: big",
            "ant=small|bee=hums,stings|=swims,dives|elk=big",
        ),
        (
            "ant\tsmall\nbee\thums\tstings\ncod\tswims\nelk\tbig",
            "ant=small|bee=hums|cod=swims|elk=big",
        ),
        (
            "ant,small\nbee,hums; stings\ncod,swims",
            "ant=small|bee=hums; stings|cod=swims",
        ),
    ]);
    let odd = guessed("ant\tsmall\nbee\thums\tstings\ncod\tswims\nelk\tbig");
    assert_eq!(odd.notices, [Notice::OddLine(2)]);
}

#[test]
fn a_note_after_a_word_goes_to_its_clue() {
    assert_ready(&[
        (
            "Sword (sórd) = Espada\nHalf (réf) = Metade",
            "Sword=(sórd) Espada|Half=(réf) Metade",
        ),
        (
            "\"Sword (sórd)\",\"Espada\"\n\"Half (réf)\",\"Metade\"",
            "Sword=(sórd) Espada|Half=(réf) Metade",
        ),
        ("cat (n.) - purrs", "cat=(n.) purrs"),
        (
            "cat [kæt] - кот\ndog /dɒg/ - пёс",
            "cat=[kæt] кот|dog=/dɒg/ пёс",
        ),
        ("go (went - gone) = ir", "go=(went - gone) ir"),
        ("cat (purrs, a lot)", "cat=purrs, a lot"),
        ("\"look (at)\"\tsee", "look (at)=see"),
    ]);
}

#[test]
fn a_worksheets_layout_is_not_played() {
    let lists = [
        "o\tcat\no\tdog",
        "A.\tcat\nB.\tdog",
        "I.\tcat\nII.\tdog",
        "I. cat\nII. dog",
        "-cat\n-dog",
    ];
    assert_all_read(&lists, "cat|dog");
    let lines = [
        "cat -> purrs",
        "cat -- purrs",
        "cat => purrs",
        "cat→purrs",
        "cat | purrs",
        "cat ........ purrs",
        "cat–purrs",
        "- [ ] cat: purrs",
        "1️⃣ cat: purrs",
        "б) cat: purrs",
        "•\tcat: purrs",
    ];
    assert_all_read(&lines, "cat=purrs");
    assert_ready(&[
        ("1. cat\t3. owl\n2. dog\t4. hen", "cat|owl|dog|hen"),
        ("cat    purrs\ndog  barks", "cat=purrs|dog=barks"),
        ("cat    = purrs\nhorse  = neighs", "cat=purrs|horse=neighs"),
        ("ﬁsh\tit ﬂoats", "fish=it floats"),
        (
            "e. coli\ta germ\n-ful\ta suffix",
            "e. coli=a germ|-ful=a suffix",
        ),
        (
            "-ful: full of\n-less: without\nun- = not",
            "-ful=full of|-less=without|un-=not",
        ),
    ]);
}

#[test]
fn a_repeated_word_is_played_once_unless_its_clues_differ() {
    let twice = guessed("cat\ndog\nCat");
    assert_eq!(
        (shown(&twice), twice.notices),
        ("cat|dog".into(), vec![Notice::Repeats(vec!["Cat".into()])])
    );
    let senses = guessed("bat\tflies\nbat\thits");
    assert_eq!(
        (senses.items.len(), senses.notices),
        (2, vec![Notice::Namesakes(vec!["bat".into()])])
    );
}
