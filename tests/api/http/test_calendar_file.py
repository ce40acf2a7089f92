from datetime import UTC, datetime

from icalendar import Calendar

from api.http.calendar_file import Entry, calendar_file


def test_a_name_stays_text_and_a_time_is_the_same_everywhere():
    title = "Club ; d’été,\nEND:VEVENT"
    entry = Entry("one", title, 1_800_000_000_000, 600_000, "https://example.org/", called_off=True)
    calendar = Calendar.from_ical(calendar_file(title, [entry], now=0).get_data())
    [event] = calendar.events
    assert (calendar.calendar_name, event.summary) == ("Club ; d’été, END:VEVENT", title)
    assert (event.start, event.status) == (datetime(2027, 1, 15, 8, tzinfo=UTC), "CANCELLED")
