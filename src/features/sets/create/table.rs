//! The list as it was read: its headings, and a row for each word.

use std::rc::Rc;

use yew::prelude::*;

use crate::rules::list::Reading;
use crate::widgets::words::use_words;

#[derive(Properties, PartialEq)]
pub struct TableProps {
    pub reading: Rc<Reading>,
}

#[component]
pub fn Table(TableProps { reading }: &TableProps) -> Html {
    let (words, list) = (use_words(), &reading.list);
    let has_more = list.items.iter().any(|item| !item.left_out.is_empty());
    html! {
        <div class="preview" role="region" tabindex="0" aria-label={words.list_table()}>
            <table>
                <thead>
                    <tr>
                        <th scope="col">{ words.list_word() }</th>
                        <th scope="col">{ words.clue() }</th>
                        if has_more {
                            <th scope="col">{ words.list_left_out_column() }</th>
                        }
                    </tr>
                </thead>
                <tbody translate="no">
                    for heading in &list.headings {
                        <tr>
                            <td class="unused" colspan={if has_more { "3" } else { "2" }}>
                                <bdi>{ heading }</bdi>
                            </td>
                        </tr>
                    }
                    for item in &list.items {
                        <tr class={item.fault(reading.set.alphabet).map(|_| "faulty")}>
                            <td><b data-testid="preview-word">{ &item.entry.word }</b></td>
                            <td><bdi data-testid="preview-clue">{ &item.entry.clue }</bdi></td>
                            if has_more {
                                <td class="unused"><bdi>{ &item.left_out }</bdi></td>
                            }
                        </tr>
                    }
                </tbody>
            </table>
        </div>
    }
}
