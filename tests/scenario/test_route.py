from checker import map_faults, route_faults


def test_the_clinics_nights_are_sound(nights):
    assert [fault for night in nights for fault in (*map_faults(night), *route_faults(night))] == []
