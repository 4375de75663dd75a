//! Progress reports as HTML, CSV and JSON.
