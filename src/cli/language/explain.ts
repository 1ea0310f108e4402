export async function explain(_variant: string, _name: string | undefined, _flags: object): Promise<void> {}
