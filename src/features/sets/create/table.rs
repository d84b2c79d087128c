//! The list as it was read. Each column's role is chosen at its head.

use yew::prelude::*;

use super::choices::LayoutProps;
use super::roles::{Role, roles, with_role};
use crate::rules::list::{Choice, Item, WordsIn, excerpt};
use crate::widgets::Select;
use crate::widgets::words::{Words, use_words};

/// More rows than this would make typing slow. Problems in the others are still named.
const MOST_ROWS: usize = 300;

#[component]
pub fn Table(props: &LayoutProps) -> Html {
    let (words, list, chosen) = (use_words(), &props.reading.list, props.chosen);
    let (roles, headings) = (roles(list), list.headings.len());
    let (width, has_columns) = (
        roles.len().to_string(),
        roles.iter().any(|it| it.0.is_some()),
    );
    let on_heading = props
        .on_choose
        .reform(move |_| chosen.with(Choice::Headings(usize::from(headings == 0))));
    let row = |item: &Item| {
        let problem = item.problem(props.reading.set.alphabet);
        html! {
            <tr class={problem.map(|_| "faulty")}>
                for &(column, role) in &roles {
                    if role == Role::Word {
                        <td><b data-testid="preview-word">{ &item.entry.word }</b></td>
                    } else if role == Role::LeftOut {
                        { unused(&item.cells, column) }
                    } else {
                        <td><bdi data-testid="preview-clue">{ &item.entry.clue }</bdi></td>
                    }
                }
            </tr>
        }
    };
    let heading = |cells: &Vec<String>| {
        html! {
            <tr class="heading" data-testid="preview-heading">
                if has_columns && cells.iter().filter(|cell| !cell.is_empty()).count() > 1 {
                    { for roles.iter().map(|&(column, _)| unused(cells, column)) }
                } else {
                    <td class="unused" colspan={width.clone()}><bdi>{ excerpt(&cells.join(" ")) }</bdi></td>
                }
            </tr>
        }
    };
    html! {
        <div class="preview" role="region" tabindex="0" aria-label={words.list_table()}>
            <table>
                if roles.len() > 1 {
                    <thead>
                        <tr>
                            for &(column, role) in &roles {
                                <th scope="col">{ head(column, role, props, &words) }</th>
                            }
                        </tr>
                    </thead>
                }
                <tbody>
                    if has_columns || headings > 0 || chosen.headings.is_some() {
                        <tr>
                            <td colspan={width.clone()}>
                                <label class="is-heading">
                                    <input type="checkbox" data-testid="heading" checked={headings > 0}
                                        onchange={on_heading} />
                                    { words.list_is_heading(headings.max(1)) }
                                </label>
                            </td>
                        </tr>
                    }
                </tbody>
                <tbody translate="no">
                    { for list.headings.iter().map(heading) }
                    { for list.items.iter().take(MOST_ROWS).map(row) }
                </tbody>
            </table>
            if list.items.len() > MOST_ROWS {
                <p class="note">{ words.list_more_problems(list.items.len() - MOST_ROWS) }</p>
            }
        </div>
    }
}

fn unused(cells: &[String], column: Option<usize>) -> Html {
    let text = column.and_then(|column| cells.get(column));
    html! { <td class="unused"><bdi>{ text.map(|text| excerpt(text)) }</bdi></td> }
}

fn head(column: Option<usize>, role: Role, props: &LayoutProps, words: &Words) -> Html {
    let name = |role| match role {
        Role::Word => words.list_word(),
        Role::Clue => words.clue(),
        Role::Rest => words.list_rest_of_row(),
        Role::LeftOut => words.list_left_out_column(),
    };
    let (reading, chosen) = (props.reading.clone(), props.chosen);
    let (Some(column), list) = (column, &reading.list) else {
        return html! { name(role) };
    };
    let follows_words = column > 0 && list.layout.words == WordsIn::Column(column - 1);
    let may_run_on = role == Role::Rest || (follows_words && list.columns.last() != Some(&column));
    let offered = [Role::Word, Role::Clue, Role::Rest, Role::LeftOut].into_iter();
    let options: Vec<_> = offered
        .filter(|&role| role != Role::Rest || may_run_on)
        .map(|role| (AttrValue::Static(role.into()), name(role)))
        .collect();
    let on_pick = props.on_choose.reform(move |picked: String| {
        with_role(
            &reading.list,
            chosen,
            column,
            picked.parse().unwrap_or(role),
        )
    });
    let id = AttrValue::from(format!("role-{}", column + 1));
    html! {
        <>
            <label class="spoken" for={&id}>{ words.list_column(column + 1) }</label>
            <Select {id} {options} value={<&str>::from(role)} {on_pick} />
        </>
    }
}
