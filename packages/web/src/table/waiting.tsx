import './table.css';

/** Stands where a table will. It appears only if the wait is long enough to notice. */
export const Waiting = ({ title }: { title: string }) => <h1 className="table-waiting">{title}</h1>;
