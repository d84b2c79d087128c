use super::*;

fn pressed() -> Gesture {
    let mut gesture = Gesture::default();
    gesture.press(1, (100.0, 100.0), true, Pointer::Finger);
    gesture
}

#[test]
fn a_finger_that_trembles_still_taps() {
    let mut gesture = pressed();
    assert_eq!(gesture.slide(1, (105.0, 104.0)), None);
    assert!(gesture.lift(1));
    assert_eq!(gesture.tap(), Some(Pointer::Finger));
}

#[test]
fn a_drag_is_no_tap_even_if_it_ends_where_it_began() {
    let mut gesture = pressed();
    let (from, to) = ((100.0, 100.0), (140.0, 100.0));
    assert_eq!(
        gesture.slide(1, to),
        Some(Slide {
            from,
            to,
            zoom: 1.0
        })
    );
    gesture.slide(1, from);
    gesture.lift(1);
    assert_eq!((gesture.tap(), gesture.slide(1, to)), (None, None));
}

#[test]
fn a_pinch_zooms_around_the_point_between_two_fingers_and_a_third_does_nothing() {
    let mut gesture = pressed();
    gesture.press(2, (200.0, 100.0), false, Pointer::Finger);
    gesture.press(3, (0.0, 0.0), false, Pointer::Finger);
    assert_eq!(gesture.slide(3, (50.0, 50.0)), None);
    let slide = Slide {
        from: (150.0, 100.0),
        to: (200.0, 100.0),
        zoom: 2.0,
    };
    assert_eq!(gesture.slide(2, (300.0, 100.0)), Some(slide));
    assert!(!gesture.lift(2) && gesture.tap().is_none());
}
