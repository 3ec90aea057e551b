// The address that the reader came by. The stage repairs and checks the query, in Rust.

/** WordPress writes `&` as `&#038;`, which turns the rest of the query into a fragment. */
const address = () => new URL(location.href.replace(/&#0*38;/g, "&"));

/** Without its `?`. */
export const arrivalQuery = address().search.slice(1);

/** The reader's place on the page. */
export const fragment = () => address().hash;
