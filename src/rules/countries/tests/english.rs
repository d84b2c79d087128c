use crate::rules::countries::*;
use crate::rules::letters::base_letter;
use crate::rules::rng::Rng;

const ENGLISH: &Lexicon = &Lexicon::ENGLISH;

fn named(name: &str) -> Country {
    Country::from_name(name).unwrap_or_else(|| panic!("{name} is no country"))
}

fn neighbours_of(name: &str) -> Vec<&'static str> {
    named(name).neighbours().map(Country::name).collect()
}

#[test]
fn both_tables_have_a_row_for_each_country_and_the_columns_we_read() {
    for (table, columns) in [
        (
            table::FACTS,
            "code,continent,population,top 50,borders,nearest,skipped hints,stand-in",
        ),
        (
            table::ENGLISH,
            "code,name,other names,also accepted,titles,region,capital,capital note,\
             wikipedia,outer borders,shared name,article",
        ),
    ] {
        let mut lines = table.lines();
        assert_eq!(lines.next().unwrap().replace('\t', ","), columns);
        let codes = lines.map(|row| Code::parse(&row[..2]).unwrap());
        assert!(codes.eq(Country::all().map(Country::code)));
    }
}

#[test]
fn countries_come_in_alphabetical_order() {
    let words = |country: Country| country.name().split(' ').map(fold).collect::<Vec<_>>();
    assert!(Country::all().map(words).is_sorted());
    assert!(Country::all().map(Country::index).eq(0..Country::COUNT));
}

#[test]
fn every_country_has_a_capital_a_region_people_and_neighbours() {
    for country in Country::all() {
        let name = country.name();
        assert!(
            !ENGLISH.wording(country, Wording::Capital).is_empty(),
            "{name}"
        );
        assert!(
            !ENGLISH.wording(country, Wording::Region).is_empty(),
            "{name}"
        );
        assert!(country.neighbours().count() > 0, "{name}");
        let figures = country.population().to_string();
        assert!((1..=2).contains(&figures.trim_end_matches('0').len()));
    }
}

#[test]
fn names_hold_only_letters_spaces_hyphens_and_plain_apostrophes() {
    for name in Country::all().map(Country::name) {
        let is_plain = |character| base_letter(character).is_some() || " -'".contains(character);
        assert!(name.chars().all(is_plain), "{name}");
        assert!(name.chars().count() <= 32, "{name}");
    }
}

#[test]
fn a_code_leads_back_to_its_country() {
    for country in Country::all() {
        let code = Code::parse(country.code().as_str()).unwrap();
        assert_eq!(Country::from_code(code), Some(country));
    }
    assert_eq!(named("Kosovo").code().as_str(), "XK");
}

#[test]
fn a_code_is_any_two_capitals_whether_or_not_a_country_has_it() {
    for unknown in ["AA", "GL", "ZZ"] {
        assert_eq!(Code::parse(unknown).map(Country::from_code), Some(None));
    }
    for text in ["", "I", "it", "ITA", "I1", "É", " IT"] {
        assert_eq!(Code::parse(text), None, "{text}");
    }
}

#[test]
fn the_continents_share_out_the_countries() {
    let count = |continent| {
        Country::all()
            .filter(|country| country.continent() == continent)
            .count()
    };
    assert_eq!(Continent::ALL.map(count), [54, 49, 45, 23, 12, 14]);
}

#[test]
fn the_populous_are_the_fifty_with_the_most_people() {
    let (most, rest): (Vec<_>, Vec<_>) = Country::all().partition(|country| country.is_populous());
    assert_eq!(most.len(), 50);
    let least = most.into_iter().map(Country::population).min().unwrap();
    assert!(rest.iter().all(|country| country.population() <= least));
}

#[test]
fn a_name_is_understood_however_it_is_typed() {
    for (name, ways) in [
        (
            "Côte d'Ivoire",
            "COTE DIVOIRE|Co\u{302}te d’Ivoire|ivory coast",
        ),
        ("Saint Lucia", "St Lucia|st. lucia|StLucia|saint-lucia"),
        (
            "Trinidad and Tobago",
            "Trinidad&Tobago|trinidadandtobago|Trinidad, Tobago",
        ),
        (
            "Saint Vincent and the Grenadines",
            "St. Vincent & Grenadines",
        ),
        (
            "United States",
            "U.S.A.|the US|The United States of America",
        ),
        (
            "Gambia",
            "The Gambia|Republic of The Gambia|the republic of gambia",
        ),
        ("Türkiye", "Turkey|TÜRKİYE|Republic of Turkey"),
        (
            "Italy",
            " italy.\n|\u{feff}Italy\u{a0}\u{200b}|Ｉｔａｌｙ|“Italy”",
        ),
        ("Czechia", "Czech Republic|Czech Rep."),
        ("Suriname", "Surinam"),
        ("Luxembourg", "Luxemburg"),
        ("Burkina Faso", "Burkina"),
        (
            "South Korea",
            "Korea, South|Korea (South)|Korea, Republic of",
        ),
        ("Bahamas", "Bahamas, The"),
        ("Iran", "Iran (Islamic Republic of)"),
        ("South Sudan", "Sudan, South"),
        ("Myanmar", "Myanmar (Burma)|Burma/Myanmar"),
        ("Vietnam", "Viet Nam|Việt Nam"),
        ("China", "People's Republic of China"),
        ("Taiwan", "Republic of China"),
        (
            "Republic of the Congo",
            "Republic of Congo|Congo (Brazzaville)",
        ),
        (
            "Democratic Republic of the Congo",
            "DRC|Democratic Republic of Congo",
        ),
    ] {
        for way in ways.split('|') {
            assert_eq!(named(way).name(), name, "{way}");
        }
    }
}

#[test]
fn text_that_is_no_country_names_none() {
    for text in
        "|the|and|Pol|Ital|Italyy|Italy2|Italyж|Greenland|Republic of|Paris|Chad, Mali|,".split('|')
    {
        assert_eq!(Country::from_name(text), None, "{text}");
        assert!(!ENGLISH.is_ambiguous(text), "{text}");
    }
}

#[test]
fn congo_and_korea_name_no_single_country() {
    for text in ["Congo", "the congo", "KOREA "] {
        assert_eq!(Country::from_name(text), None);
        assert!(ENGLISH.is_ambiguous(text));
    }
}

#[test]
fn a_stray_character_never_turns_one_country_into_another() {
    let mut rng = Rng::new(4);
    for country in Country::all() {
        let stray = char::from_u32(0x80 + rng.below(0x3000) as u32).unwrap();
        let found = Country::from_name(&format!("{}{stray}", country.name()));
        assert!(found.is_none_or(|found| found == country), "{stray}");
    }
}

#[test]
fn a_land_border_has_two_sides() {
    for country in Country::all().filter(|country| country.has_land_border()) {
        for other in country.neighbours() {
            assert!(other != country && other.has_land_border());
            assert!(other.neighbours().any(|back| back == country));
        }
    }
    assert_eq!(neighbours_of("Portugal"), ["Spain"]);
}

#[test]
fn an_island_has_its_three_nearest_for_neighbours() {
    for island in Country::all().filter(|country| !country.has_land_border()) {
        assert_eq!(island.neighbours().count(), 3, "{}", island.name());
    }
    assert_eq!(neighbours_of("Sri Lanka")[0], "India");
}

#[test]
fn outer_islands_count_towards_the_nearest() {
    for (island, near) in [
        ("Seychelles", "Mauritius"),
        ("Madagascar", "Seychelles"),
        ("Micronesia", "Papua New Guinea"),
    ] {
        assert!(neighbours_of(island).contains(&near), "{island}");
    }
}

#[test]
fn borders_with_overseas_parts_are_told_in_words() {
    for (name, place) in [
        ("Brazil", "French Guiana (France)"),
        ("Suriname", "French Guiana (France)"),
        ("Morocco", "Ceuta and Melilla (Spain)"),
        ("Spain", "Gibraltar (United Kingdom)"),
    ] {
        assert!(
            ENGLISH
                .list(named(name), Wording::OuterBorders)
                .any(|it| it == place)
        );
    }
}

#[test]
fn populations_are_the_world_banks_to_two_figures() {
    let rows = include_str!("../../../../data/population.tsv")
        .lines()
        .skip(1);
    let rows: Vec<_> = rows.filter_map(|row| row.split_once('\t')).collect();
    assert_eq!(rows.len(), Country::COUNT - 2);
    for (code, people) in rows {
        let ours = f64::from(Country::from_cell(code).unwrap().population());
        assert!(
            (ours / people.parse::<f64>().unwrap() - 1.0).abs() < 0.05,
            "{code}"
        );
    }
    assert!(named("Madagascar").is_populous() && !named("Venezuela").is_populous());
}

#[test]
fn overseas_parts_make_no_neighbours() {
    for name in ["Brazil", "Dominica", "Mauritius"] {
        assert!(!neighbours_of(name).contains(&"France"), "{name}");
    }
}

#[test]
fn hints_come_as_region_then_capital_then_flag() {
    assert_eq!(
        named("Italy").hints(),
        [Hint::Region, Hint::Capital, Hint::Flag]
    );
    for name in ["Djibouti", "Kuwait", "Tunisia", "El Salvador", "Algeria"] {
        assert_eq!(named(name).hints(), [Hint::Region, Hint::Flag], "{name}");
    }
    for name in ["South Africa", "Micronesia", "Australia", "USA"] {
        assert_eq!(named(name).hints(), [Hint::Capital, Hint::Flag], "{name}");
    }
}

#[test]
fn a_capital_with_a_rival_has_a_note() {
    let note = |name| ENGLISH.wording(named(name), Wording::CapitalNote);
    assert!(note("Bolivia").contains("La Paz"));
    assert_eq!(note("Italy"), "");
}

#[test]
fn cards_show_everyday_other_names_only() {
    assert!(
        ENGLISH
            .list(named("Myanmar"), Wording::OtherNames)
            .eq(["Burma"])
    );
    assert_eq!(ENGLISH.list(named("Iran"), Wording::OtherNames).count(), 0);
}

#[test]
fn wikipedia_titles_lead_to_the_state_and_not_its_namesake() {
    let title = |name| ENGLISH.wording(named(name), Wording::Wikipedia);
    assert_eq!(title("Georgia"), "Georgia (country)");
    assert_eq!(title("Ireland"), "Republic of Ireland");
    assert_eq!(title("Italy"), "", "its name is its title");
}
